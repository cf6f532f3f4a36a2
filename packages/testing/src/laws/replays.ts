import { recordReplay, serialize, verifyReplay } from '@stepcade/core';
import { demand, demandEqual, statesOf, type Trial } from './trial';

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
