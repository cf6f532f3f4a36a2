// A tournament is cut into batches of plain JSON, so that any thread or machine can play one.
import { type GameResult, playGame } from '@stepcade/arena';
import { type Bot, type Seed, serialize, verifyReplay } from '@stepcade/core';
import { scheduleOf } from '@stepcade/core/internal';
import { refuse } from '../failure';
import { gameNamed } from '../games';
import type { Entry } from './entrants';

/** Some of one bot's games. */
export interface Batch {
  readonly game: string;
  readonly config: unknown;
  readonly maxActions: number | null;
  readonly entry: Entry;
  readonly seeds: readonly Seed[];
  readonly keepReplays: boolean;
  readonly verify: boolean;
}

export interface BatchGame {
  readonly result: GameResult;
  /** As text, if the batch keeps replays. */
  readonly replay: string | null;
}

export function playBatch(batch: Batch, bot: Bot<unknown, unknown>): BatchGame[] {
  const { engine } = gameNamed(batch.game);
  const config = engine.parseConfig(batch.config);
  const entrant = { name: batch.entry.name, bot };
  const settings = { config, maxActions: batch.maxActions ?? Infinity, record: batch.keepReplays || batch.verify };
  return batch.seeds.map((seed) => {
    const { result, replay } = playGame(engine, { entrant, seed, ...settings });
    const text = replay && serialize(replay);
    const verdict = batch.verify ? verifyReplay(engine, text, { seed, config, schedule: scheduleOf(engine) }) : null;
    if (verdict?.ok === false)
      refuse(`The replay of ${entrant.name} in game ${seed} does not hold: ${verdict.message}`);
    return { result, replay: batch.keepReplays ? text : null };
  });
}
