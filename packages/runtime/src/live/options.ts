import type { Bot, KeyMap, Seed } from '@stepcade/core';
import { flag, object } from '@stepcade/core/internal';
import * as v from 'valibot';
import { catchUpSchema } from '../clock';
import type { Repeat } from '../keyboard/repeat';
import { pilotFields } from '../pilot';

/** A game to play in real time. */
export interface LiveOptions<Config, Action, View> {
  /** What the game is dealt from. It may be left out with `resume`. */
  readonly seed: Seed;
  /** The game's options. */
  readonly config?: Config;
  /**
   * A replay, as text or parsed, to go on from and go on recording, by the rules version that it names. It is verified,
   * and a `seed` or `config` that is given as well must be its own. `null` starts a new game.
   */
  readonly resume?: unknown;
  /** Whose view, events and score it gives, in a game of several players. With `resume`, the replay's by default. */
  readonly player?: string;
  /** Each real-time game exports a default, as `keyMap`. */
  readonly keys?: KeyMap<Action>;
  /** Ticks until a held key first repeats (DAS, 10) and between repeats (ARR, 2), for all controls or for each. */
  readonly repeat?: Repeat;
  /** The most ticks in one frame; 15 by default. */
  readonly maxCatchUp?: number;
  /** A bot that plays, in a demo or as an opponent. */
  readonly pilot?: {
    readonly bot: Bot<View, Action>;
    /** The ticks that it waits between actions, and when its turn comes; 0 by default. */
    readonly pace?: number;
    /** Its seat. By default it is the game's `player`, or every seat if there is none. */
    readonly player?: string;
    /**
     * Says that it remembers nothing between its choices, so `resume` need not have it make them all again. Its wait
     * and its dice then start afresh. Off by default.
     */
    readonly stateless?: boolean;
  };
}

export const optionsSchema = object({
  seed: v.optional(v.unknown()),
  config: v.optional(v.unknown()),
  resume: v.optional(v.unknown()),
  player: v.optional(v.string('text')),
  keys: v.optional(v.unknown()),
  repeat: v.optional(v.unknown()),
  maxCatchUp: catchUpSchema,
  pilot: v.optional(object({ ...pilotFields, player: v.optional(v.string('text')), stateless: v.optional(flag()) })),
});
