import { deserialize, engineFor, recordReplay, serialize, verifyReplay } from '@stepcade/core';
import { isRecord } from '@stepcade/core/internal';
import { withoutForbidden } from './forbidden';
import { demand, demandEqual, statesOf, stepsOf, type Trial } from './trial';

const reverseKeys = (_key: string, value: unknown) =>
  isRecord(value) ? Object.fromEntries(Object.entries(value).reverse()) : value;

/** About how many times a game is saved and loaded. */
const SAVES = 10;

/** A game that is saved, has its keys reordered, and is loaded goes on as if nothing had happened. */
export function resumable(trial: Trial): void {
  const { engine, game, random } = trial;
  const reload = (state: unknown, index: number) => {
    const version = engine.earlier ? engineFor(engine, state).rulesVersion : engine.rulesVersion;
    demand(version === engine.rulesVersion, `The state after ${index} actions does not name its rulesVersion`);
    const loaded = withoutForbidden(() => deserialize(engine, JSON.stringify(state, reverseKeys)));
    demandEqual(loaded, state, `The state saved after ${index} actions loads as another`);
    return loaded;
  };
  let resumed = reload(engine.init(game.seed, game.config), 0);
  for (const { index, action, result } of stepsOf(trial)) {
    const again = engine.step(resumed, action);
    demandEqual(again, result, `After loading, action ${index} has another result`);
    const isSaved = index === game.actions.length - 1 || random.int(game.actions.length) < SAVES;
    resumed = isSaved ? reload(again.state, index + 1) : again.state;
  }
}

/** A game's replay verifies and ends in the same state, and does not verify once its score is changed. */
export function replaysVerify(trial: Trial): void {
  const { engine, game, viewers } = trial;
  const replay = recordReplay(engine, { ...game, player: viewers.at(-1), checkpointEvery: 10 });
  const verdict = verifyReplay(engine, serialize(replay), { seed: game.seed, config: game.config, schedule: 'any' });
  if (!verdict.ok) demand(false, `The replay does not verify: ${verdict.message}`);
  demandEqual(verdict.state, statesOf(trial).at(-1), 'The replay ends in another state');
  const boast = { ...replay, result: { ...replay.result, score: replay.result.score + 1 } };
  demand(!verifyReplay(engine, boast).ok, 'The replay still verifies with its score raised');
  if (!replay.result.winners) return;
  const upset = { ...replay, result: { ...replay.result, winners: [...replay.result.winners, 'nobody'] } };
  demand(!verifyReplay(engine, upset).ok, 'The replay still verifies with other winners');
}
