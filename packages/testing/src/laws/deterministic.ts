import { withoutForbidden } from './forbidden';
import { demandEqual, statesOf, stepsOf, type Trial } from './trial';

/** The same seed, options and actions give the same states and events, and those show the same. */
export function deterministic(trial: Trial): void {
  const { engine, game, viewers } = trial;
  const shownOf = (state: unknown) => ({
    fingerprint: engine.fingerprint(state),
    seen: viewers.map((viewer) => [
      engine.view(state, viewer),
      engine.legalActions(state, viewer),
      engine.status(state, viewer),
    ]),
  });
  const run = () => {
    const steps = Array.from(stepsOf(trial));
    return { steps, atEnd: shownOf(steps.at(-1)?.result.state ?? engine.init(game.seed, game.config)) };
  };
  const first = withoutForbidden(run);
  demandEqual(run(), first, 'A second run differs');
  demandEqual(engine.init(`${game.seed}`, game.config), statesOf(trial)[0], 'The seed as text gives another game');
}
