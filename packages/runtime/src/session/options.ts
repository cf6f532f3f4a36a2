import type { ActionOf, AnyEngine, BotOf, ConfigOf, KeyMap, Seed } from '@stepcade/core';
import { integer, object } from '@stepcade/core/internal';
import * as v from 'valibot';
import type { Repeat } from '../keyboard/repeat';
import { pilotFields } from '../pilot';
import { LONGEST_DELAY, LONGEST_PREDICTION } from './message';

/**
 * The options of {@link createSession}. All peers must have the same `seed` and `config`; the rest is each one's own.
 *
 * @category Online multiplayer
 */
export interface SessionOptions<E extends AnyEngine = AnyEngine> {
  /** The game's seed. Take a new one for each match, so that a stray message from the last is rejected. */
  readonly seed: Seed;
  /** The game's options. Those left out take their defaults. */
  readonly config?: ConfigOf<E>;
  /** This peer's seat. Left out, it is a spectator, who may join late and sees only confirmed ticks. */
  readonly player?: string;
  /**
   * Broadcasts to all the other peers. It is called during `frame`, about once a tick. An unreliable channel will do:
   * messages may be lost, repeated or reordered.
   *
   * @param message - JSON text of at most 65,536 characters, for the others' {@link Session.receive | receive}.
   */
  send(message: string): void;
  /**
   * The ticks from an action to its effect: 0 to 60. More input delay hides more latency, so rollbacks are shorter, but
   * the controls feel slower.
   * @defaultValue `2`
   */
  readonly inputDelay?: number;
  /**
   * The rollback window: the most ticks to play ahead of another seat's inputs before waiting for them, 1 to 60. The
   * match runs at full speed while one-way latency is under `inputDelay + maxPrediction` ticks.
   * @defaultValue `12`
   */
  readonly maxPrediction?: number;
  /** The key bindings of this seat. Left out, no key does anything. */
  readonly keys?: KeyMap<ActionOf<E>>;
  /**
   * DAS and ARR, for all controls or for each.
   * @defaultValue `{ delay: 10, interval: 2 }`
   */
  readonly repeat?: Repeat;
  /** A bot that plays this peer's seat. A spectator cannot have one. */
  readonly pilot?: {
    /** The bot. It must answer at once, and not with a promise. */
    readonly bot: NoInfer<BotOf<E>>;
    /**
     * The ticks that it waits before each action, from 0 up.
     * @defaultValue `0`
     */
    readonly pace?: number;
  };
}

export const optionsSchema = object({
  seed: v.unknown(),
  config: v.optional(v.unknown()),
  player: v.optional(v.string('expected text')),
  send: v.function('a function'),
  inputDelay: v.optional(integer(0, LONGEST_DELAY), 2),
  maxPrediction: v.optional(integer(1, LONGEST_PREDICTION), 12),
  keys: v.optional(v.unknown()),
  repeat: v.optional(v.unknown()),
  pilot: v.optional(object(pilotFields)),
});
