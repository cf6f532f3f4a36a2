import * as v from 'valibot';
import type { Seed, Status } from '../contract';
import { flag, keySchema, object, safeInteger, seedSchema } from '../schema';

/** A whole game as one JSON document. */
export interface Replay<Config = unknown, Action = unknown> {
  /** The version of this document's layout. */
  readonly format: number;
  /** The game's id. */
  readonly engine: string;
  readonly rulesVersion: number;
  readonly seed: Seed;
  /** The options with every default filled in, so that a later change of defaults cannot change the game. */
  readonly config: Config;
  /** Whose score `result` gives, in a game of several players. */
  readonly player?: string;
  /** The accepted actions, with runs of the player's ticks merged. */
  readonly actions: readonly Action[];
  /** In order. The last one is of the final state. */
  readonly checkpoints: readonly Checkpoint[];
  /** What the replay claims. Trust only the verdict of {@link verifyReplay}. */
  readonly result: Status & {
    /** The seats that won, once a game of several seats is over. */
    readonly winners?: readonly string[];
  };
}

/** The hash of a game's fingerprint at one point in a replay. */
export interface Checkpoint {
  /** How many actions had been played. */
  readonly after: number;
  readonly hash: string;
}

export const replaySchema = object({
  format: v.literal(1),
  engine: v.string('text'),
  rulesVersion: safeInteger(),
  seed: seedSchema,
  config: v.unknown(),
  player: v.exactOptional(v.string('text')),
  actions: v.array(v.unknown(), 'a list'),
  checkpoints: v.array(object({ after: safeInteger(), hash: keySchema }), 'a list'),
  result: object({
    over: flag(),
    score: v.number('a number'),
    winners: v.exactOptional(v.array(v.string('text'), 'a list')),
  }),
});
