// A tournament is cut into batches of plain JSON, so that any thread or machine can play one.
import { type GameResult, playGame } from '@stepcade/arena';
import { type Seed, serialize, verifyReplay } from '@stepcade/core';
import { scheduleOf } from '@stepcade/core/internal';
import { failCommand } from '../failure';
import { loadGame } from '../games';
import { type Entry, loadBot } from './entrants';

/** One bot's game. */
export interface Fixture extends Entry {
  readonly seed: Seed;
}

export interface Batch {
  /** A built-in game's id, or the path of a module. */
  readonly game: string;
  readonly config: unknown;
  readonly maxActions: number | null;
  /** Null, here and above, stands for no limit, which JSON cannot hold. */
  readonly maxWork?: number | null;
  readonly keepReplays: boolean;
  readonly verify: boolean;
  readonly fixtures: readonly Fixture[];
}

export interface BatchGame {
  readonly result: GameResult;
  /** As text, if the batch keeps replays. */
  readonly replay: string | null;
}

export async function playBatch(batch: Batch): Promise<BatchGame[]> {
  const game = await loadGame(batch.game);
  const { engine } = game;
  const config = engine.parseConfig(batch.config);
  const limits = { work: batch.maxWork === null ? Infinity : batch.maxWork };
  const settings = {
    config,
    limits,
    maxActions: batch.maxActions ?? Infinity,
    record: batch.keepReplays || batch.verify,
  };
  const played: BatchGame[] = [];
  for (const { name, source, seed } of batch.fixtures) {
    const { result, replay } = playGame(engine, {
      entrant: { name, bot: await loadBot(game, source) },
      seed,
      ...settings,
    });
    const text = replay && serialize(replay);
    const verdict = batch.verify
      ? verifyReplay(engine, text, { seed, config, limits, schedule: scheduleOf(engine) })
      : null;
    if (verdict?.ok === false) failCommand(`The replay of ${name} in game ${seed} does not hold: ${verdict.message}`);
    played.push({ result, replay: batch.keepReplays ? text : null });
  }
  return played;
}
