import type { Bot, KeyMap, Seed } from '@stepcade/core';
import { flag, object } from '@stepcade/core/internal';
import * as v from 'valibot';
import { catchUpSchema } from '../clock';
import type { Repeat } from '../keyboard/repeat';
import { pilotFields } from '../pilot';

/**
 * The options of {@link createLiveGame}.
 *
 * @category Live games
 */
export interface LiveOptions<Config, Action, View> {
  /** The seed of a new game. It may be left out with `resume`. */
  readonly seed: Seed;
  /** The game's options. Those left out take their defaults. */
  readonly config?: Config;
  /**
   * A replay to continue, as JSON text or parsed, by the rules of its version. It must verify, and match any `seed` or
   * `config` that is given too. Its work is not limited, so verify an untrusted one first. `null` starts a new game, so
   * you can pass what `localStorage.getItem` returns.
   */
  readonly resume?: unknown;
  /**
   * The person's seat in a multiplayer game: whose view, events and score you get.
   * @defaultValue The `player` of the resumed replay, or else a spectator
   */
  readonly player?: string;
  /** The key bindings, such as a game's `keyMap`. Left out, no key does anything. */
  readonly keys?: KeyMap<Action>;
  /**
   * DAS and ARR, for all controls or for each.
   * @defaultValue `{ delay: 10, interval: 2 }`
   */
  readonly repeat?: Repeat;
  /**
   * The most ticks in one frame: 1 to 216,000. The rest of a stall is dropped, so nobody loses in a hidden tab.
   * @defaultValue `15`
   */
  readonly maxCatchUp?: number;
  /** A bot that plays: as a demo (attract mode), or as a computer opponent in another seat. */
  readonly pilot?: {
    /** The bot. It must answer at once, and not with a promise. */
    readonly bot: Bot<View, Action>;
    /**
     * The ticks that it waits before each action, from 0 up. With 0, it may take up to 16 actions in a tick.
     * @defaultValue `0`
     */
    readonly pace?: number;
    /**
     * Its seat. Name another than the person's to make it an opponent.
     * @defaultValue The game's `player`, or every seat if there is none
     */
    readonly player?: string;
    /**
     * Declares that the bot remembers nothing between its choices. `resume` then skips making them all again, which is
     * quicker, and the bot's wait and random numbers start afresh.
     * @defaultValue `false`
     */
    readonly stateless?: boolean;
  };
}

export const optionsSchema = object({
  seed: v.optional(v.unknown()),
  config: v.optional(v.unknown()),
  resume: v.optional(v.unknown()),
  player: v.optional(v.string('expected text')),
  keys: v.optional(v.unknown()),
  repeat: v.optional(v.unknown()),
  maxCatchUp: catchUpSchema,
  pilot: v.optional(
    object({ ...pilotFields, player: v.optional(v.string('expected text')), stateless: v.optional(flag()) }),
  ),
});
