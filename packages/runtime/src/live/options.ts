import type { ActionOf, AnyEngine, BotOf, ConfigOf, KeyMap, ScheduleOf, Seed } from '@stepcade/core';
import { flag, object, scheduleOrAny } from '@stepcade/core/internal';
import * as v from 'valibot';
import { catchUpSchema } from '../clock';
import type { Repeat } from '../keyboard/repeat';
import { pilotFields } from '../pilot';

/**
 * The options of {@link createLiveGame}.
 *
 * @category Live games
 */
export interface LiveOptions<E extends AnyEngine = AnyEngine> {
  /** The seed of a new game. Only with `resume` may it be left out. */
  readonly seed?: Seed;
  /** The game's options. Those left out take their defaults. */
  readonly config?: ConfigOf<E>;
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
  /**
   * When the host acts, as in a tournament. With `'any'` your program is the host, and `dispatch` takes its actions too.
   * @defaultValue The engine's own {@link core.Engine.schedule | schedule}
   */
  readonly schedule?: ScheduleOf<E> | 'any';
  /** The key bindings, such as a game's `keyMap`. Left out, no key does anything. */
  readonly keys?: KeyMap<ActionOf<E>>;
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
  /** A bot that plays: as a demo (attract mode), or as a computer opponent in another seat. Give a list for several. */
  readonly pilot?: PilotOptions<E> | readonly PilotOptions<E>[];
}

/**
 * A bot in a live game.
 *
 * @category Live games
 */
export interface PilotOptions<E extends AnyEngine = AnyEngine> {
  /** The bot. It must answer at once, and not with a promise. */
  readonly bot: NoInfer<BotOf<E>>;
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
}

const pilotSchema = object({
  ...pilotFields,
  player: v.optional(v.string('expected text')),
  stateless: v.optional(flag()),
});

export const optionsSchema = object({
  seed: v.optional(v.unknown()),
  config: v.optional(v.unknown()),
  resume: v.optional(v.unknown()),
  player: v.optional(v.string('expected text')),
  keys: v.optional(v.unknown()),
  repeat: v.optional(v.unknown()),
  schedule: v.optional(scheduleOrAny),
  maxCatchUp: catchUpSchema,
  pilot: v.optional(v.lazy((input) => (Array.isArray(input) ? v.array(pilotSchema) : pilotSchema))),
});
