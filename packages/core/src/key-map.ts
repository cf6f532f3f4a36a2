/**
 * Key bindings: each control's name, with its keys and the action that they send. Each real-time game exports one as
 * `keyMap`, or in versus as `keyMapFor(seat)`, and {@link runtime.rebind | rebind} changes its keys.
 *
 * A control's `keys` are values of `KeyboardEvent.key` in lower case, with `space` for the space bar. With `repeats`,
 * it acts again while held, and may have a `delay` (DAS) and an `interval` (ARR) of its own, as in
 * {@link runtime.Repeat | Repeat}. Of the held controls in one `group`, by default those with the same type of action,
 * only the latest repeats.
 *
 * @example
 * ```ts
 * import type { KeyMap } from 'stepcade/core';
 * import { createLiveGame } from 'stepcade/runtime';
 * import { tetromino, type TetrominoAction } from 'stepcade/tetromino';
 *
 * const keys: KeyMap<TetrominoAction> = {
 *   left: { keys: ['a', 'arrowleft'], action: { type: 'move', direction: 'left' }, repeats: true, delay: 8 },
 *   drop: { keys: ['space'], action: { type: 'hardDrop' } },
 * };
 * const game = createLiveGame(tetromino, { seed: 42, keys });
 * console.log(game.keyDown('A'), game.keyDown('q')); // => true false
 * ```
 *
 * @category Hosting
 */
export type KeyMap<Action> = Readonly<
  Record<
    string,
    {
      /** Each is a `KeyboardEvent.key` in lower case, such as `j` or `arrowleft`. The space bar is `space`. */
      readonly keys: readonly string[];
      /** What a press plays. */
      readonly action: Action;
      /**
       * Whether it auto-repeats while its key is held.
       * @defaultValue `false`
       */
      readonly repeats?: boolean;
      /**
       * DAS: the ticks until the first repeat, 0 to 3,600. With 0, that comes after `interval`.
       * @defaultValue The keyboard's {@link runtime.Repeat.delay | delay}, or 10
       */
      readonly delay?: number;
      /**
       * ARR: the ticks between repeats, 0 to 3,600. With 0, it goes as far as it can at once.
       * @defaultValue The keyboard's {@link runtime.Repeat.interval | interval}, or 2
       */
      readonly interval?: number;
      /**
       * Of one player's held controls in a group, only the latest repeats, so left and right do not fight.
       * @defaultValue The `type` of the action, or of the action that it wraps
       */
      readonly group?: string;
    }
  >
>;
