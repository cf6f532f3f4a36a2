import type { Builds } from '../builds';
import { onBoth } from '../compare';
import { factsOf, type Played } from '../games/play';
import { comparePositions, compareStep, type Table } from '../games/table';

const ACTIONS_AFTER_LOADING = 15;

function compareSave(builds: Builds, played: Played, savedAfter: number, text: string): void {
  const { game, actions } = played;
  const facts = { ...factsOf(played), 'loading the save from before action index': savedAfter };
  const tables = onBoth(builds, facts, (build): Table => {
    const engine = game.engine(build);
    return { build, game, engine, state: build.core.deserialize(engine, text), events: [] };
  });
  comparePositions(tables, facts);
  const end = Math.min(actions.length, savedAfter + ACTIONS_AFTER_LOADING);
  for (let index = savedAfter; index < end; index++) {
    compareStep(tables, { ...facts, 'action index': index }, actions[index]);
  }
}

/** Has the release save a game at its start, middle and end, and both builds play on from there. Returns the count. */
export function compareSaves(builds: Builds, played: Played): number {
  const { game, seed, options, actions } = played;
  const engine = game.engine(builds.release);
  const states = [engine.init(seed, options)];
  for (const action of actions) states.push(engine.step(states.at(-1), action).state);

  const { serialize } = builds.release.core;
  const middle = Math.floor(actions.length / 2);
  const saves = [
    { after: 0, write: serialize },
    { after: middle, write: serialize },
    { after: Math.floor(middle / 2), write: JSON.stringify },
    { after: actions.length, write: serialize },
  ];
  for (const { after, write } of saves) compareSave(builds, played, after, write(states[after]));
  return saves.length;
}
