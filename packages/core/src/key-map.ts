import * as v from 'valibot';
import { flag, integer, object } from './schema';

/**
 * Key bindings: each control's name, with its keys and the action that they send. Each real-time game exports one as
 * `keyMap`, or in versus as `keyMapFor(seat)`, and {@link runtime.rebind | rebind} changes its keys.
 *
 * A control's `keys` are values of `KeyboardEvent.key` or `code`, with `space` for the space bar. With `repeats`,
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
      /** Each is what a key types, such as `j` or `arrowleft`, or a physical key, such as `ShiftLeft`, in any case. */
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

/** The names of `KeyboardEvent.key` and `KeyboardEvent.code`, by family, in lower case. */
const KEY_NAMES = [
  'key[a-z]|digit\\d|f\\d\\d?|soft\\d|lang\\d|intl(backslash|ro|yen)',
  'arrow(up|down|left|right)|home|end|page(up|down)|insert|delete|backspace|clear',
  'space|enter|tab|escape|pause|printscreen|contextmenu|help|cancel|select|execute',
  '(shift|control|alt|meta|os)(left|right)?|altgraph|fn|hyper|super|symbol|(caps|num|scroll|fn|symbol)lock',
  'backquote|minus|equal|bracket(left|right)|backslash|semicolon|quote|comma|period|slash',
  'numpad(\\d|add|subtract|multiply|divide|decimal|comma|enter|equal|clear|backspace|paren(left|right))',
  'copy|cut|paste|undo|redo|again|find|open|props|eject|power|sleep|standby|wakeup|goback|gohome',
  'dead|unidentified|process|compose|(non)?convert|alphanumeric|eisu|hiragana|katakana|hiraganakatakana',
  'hankaku|zenkaku|zenkakuhankaku|romaji|(kana|kanji|hangul|hanja)mode',
  '(audio|media|browser|launch|brightness|channel|color|tv|zoom)\\w*',
];

/** A character, with any marks on it, or a name. */
const KEY = new RegExp(`^(.\\p{M}*|${KEY_NAMES.join('|')})$`, 'iu');

const A_KEY = "a key, as a KeyboardEvent's key or code names it, such as j, ArrowLeft or Numpad4";

export const keyNameSchema = v.pipe(v.string(A_KEY), v.regex(KEY, A_KEY));

export const timingFields = {
  delay: v.optional(integer(0, 3600)),
  interval: v.optional(integer(0, 3600)),
};

const controlSchema = object({
  keys: v.array(keyNameSchema, 'a list'),
  action: v.unknown(),
  repeats: v.optional(flag()),
  group: v.optional(v.string('expected text')),
  ...timingFields,
});

export const keyMapSchema = v.record(v.string(), controlSchema, 'a key map');
