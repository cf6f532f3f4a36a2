import { serialize } from '@stepcade/core';
import { typeOf } from '../playthroughs';
import { demand, statesOf, type Trial } from './trial';

/** Every listed action is accepted, a rejected one changes nothing, and a finished game lists none. */
export function legalMeansAccepted(trial: Trial): void {
  const { engine, game, viewers, random } = trial;
  statesOf(trial).forEach((state, index) => {
    const listed = viewers.flatMap((viewer) => engine.legalActions(state, viewer));
    demand(listed.length === 0 || !engine.status(state).over, 'The game is over, but actions are still listed');
    for (const action of listed) {
      const result = engine.step(state, action);
      if (!result.ok)
        demand(false, `After ${index} actions, ${serialize(action)} is listed but rejected (${result.reason})`);
    }
    if (game.actions.length === 0) return;

    // An action from elsewhere in the game is well formed, and often forbidden here.
    const stray = random.pick(game.actions);
    const result = engine.step(state, stray);
    const what = `After ${index} actions, ${serialize(stray)}`;
    if (!result.ok) demand(result.state === state && result.events.length === 0, `${what} is rejected but has effects`);
    else if (typeOf(stray) !== 'tick' && engine.isPlayerAction?.(stray) !== false) {
      demand(
        listed.some((action) => typeOf(action) === typeOf(stray)),
        `${what} is accepted, but none like it is listed`,
      );
    }
  });
}
