import * as v from 'valibot';
import type { AnyEngine, Seed, Status } from '../contract';
import { canonicalJson } from '../json';
import { flag, keySchema, object, safeInteger, seedSchema } from '../schema';
import { winnersOf } from '../seats';
import { hashText } from '../sha256';
import { checkpointCost } from './limits';

/**
 * A whole game as one JSON document: its seed, its options and its inputs. Make one with {@link createRecorder} or
 * {@link recordReplay}, store it with {@link serialize}, and check it with {@link verifyReplay}.
 *
 * @see [Saves and replays](../../../../docs/replays.md)
 * @category Replays
 */
export interface Replay<Config = unknown, Action = unknown> {
  /** The version of this document's layout: 1. */
  readonly format: number;
  /** The game's {@link Engine.id | id}. */
  readonly engine: string;
  /** The version of the rules that it was played under. */
  readonly rulesVersion: number;
  /** The seed that the game started from. */
  readonly seed: Seed;
  /** The options with every default filled in, so that a later change of defaults cannot change the game. */
  readonly config: Config;
  /** Whose score `result` gives, in a multiplayer game. */
  readonly player?: string;
  /** The accepted actions in order, with runs of the player's ticks merged. */
  readonly actions: readonly Action[];
  /** Hashes along the way, in order, which show where a playback diverges. The last is of the final state. */
  readonly checkpoints: readonly Checkpoint[];
  /** What the replay claims. Trust only the verdict of {@link verifyReplay}. */
  readonly result: Status & {
    /** The seats that won, once a game of several seats is over. */
    readonly winners?: readonly string[];
  };
  /** Why a tournament's entrant forfeited this game, if it did. Entered again, it is still a forfeit. */
  readonly forfeit?: string;
}

/**
 * A checksum of the game at one point in a {@link Replay}.
 *
 * @category Replays
 */
export interface Checkpoint {
  /** How many actions had been played. */
  readonly after: number;
  /** The SHA-256 of the game's {@link Engine.fingerprint | fingerprint} then, as 64 hex digits. */
  readonly hash: string;
}

export const replaySchema = object({
  format: v.literal(1),
  engine: v.string('expected text'),
  rulesVersion: safeInteger(),
  seed: seedSchema,
  config: v.unknown(),
  player: v.exactOptional(v.string('expected text')),
  actions: v.array(v.unknown(), 'a list'),
  checkpoints: v.array(object({ after: safeInteger(), hash: keySchema }), 'a list'),
  result: object({
    over: flag(),
    score: v.number('a number'),
    winners: v.exactOptional(v.array(v.string('expected text'), 'a list')),
  }),
  forfeit: v.exactOptional(v.string('expected text')),
});

/** The hash of a state's fingerprint, and the work that it took. */
export function checkpointOf(engine: AnyEngine, state: unknown): { hash: string; cost: number } {
  const text = canonicalJson(engine.fingerprint(state));
  return { hash: hashText(text), cost: checkpointCost(engine, text.length) };
}

/** What a replay that ends at this state says of its game. */
export function resultAt(engine: AnyEngine, state: unknown, player: string | undefined): Replay['result'] {
  const { over, score } = engine.status(state, player);
  return over && engine.seats ? { over, score, winners: [...winnersOf(engine, state)] } : { over, score };
}
