import { type AnyEngine, type KeyMap, validate } from '@stepcade/core';
import { object } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import * as v from 'valibot';
import { type Control, controlsOf } from './controls';
import { isSameKey, isShortcut, type KeyEvent, keyName, namesOf } from './layout';
import type { Repeat } from './repeat';
import { startSlide } from './repeat';

/**
 * The options of {@link createKeyboard}.
 *
 * @category Keyboard
 */
export interface KeyboardOptions<Action> {
  /**
   * Called for each press and each repeat, to step a game or to send to a server.
   *
   * @param action - The action of the key's control.
   */
  dispatch(action: Action): void;
  /**
   * DAS and ARR, for all controls or for each.
   * @defaultValue `{ delay: 10, interval: 2 }`
   */
  readonly repeat?: Repeat;
  /** The game that is played. An `interval` of 0 needs it, to see how far an action can go. */
  readonly game?: {
    /** Its rules. */
    readonly engine: AnyEngine;
    /** Returns its current state. */
    getState(): unknown;
  };
}

/**
 * Turns key presses and releases into actions, from {@link createKeyboard}. Its methods need no `this`.
 *
 * @category Keyboard
 */
export interface Keyboard {
  /**
   * Presses a key, which plays its control's action. The operating system's own repeats are ignored.
   *
   * @param key - A `KeyboardEvent`, or just its `key`, such as `'ArrowLeft'` or `' '`.
   * @returns Whether the key is bound, in which case call `preventDefault`. False for a shortcut with Ctrl, Alt or
   *   Meta.
   */
  keyDown(key: string | KeyEvent): boolean;
  /**
   * Releases a key, so that it stops repeating and can be pressed again. Where releases are not reported, as in a
   * terminal, call it right after `keyDown`.
   *
   * @param key - A `KeyboardEvent`, or just its `key`.
   */
  keyUp(key: string | KeyEvent): void;
  /** Releases every key. Call it when releases may be lost, as when the window loses the focus. */
  releaseKeys(): void;
  /** Lets one tick pass, and plays the repeats that are due. Call it 60 times a second. */
  tick(): void;
}

interface Held<Action> {
  readonly event: KeyEvent;
  readonly control: Control<Action>;
  /** How often the action is played at a repeat. */
  readonly count: () => number;
  /** Ticks until the next repeat. */
  wait: number;
}

const optionsSchema = object({
  dispatch: v.function('a function'),
  repeat: v.optional(v.unknown()),
  game: v.optional(object({ engine: v.object({}, 'an engine'), getState: v.function('a function') })),
});

const eventOf = (key: string | KeyEvent): KeyEvent => (typeof key === 'object' && key !== null ? key : { key });

/**
 * Makes a keyboard with auto-repeat (DAS and ARR), for a game loop of your own or a client that sends its actions to a
 * server. Repeats are timed in ticks, so they are the same at any frame rate. Live games and sessions have one built
 * in.
 *
 * @param keys - The key bindings, such as a game's `keyMap`.
 * @param options - Where the actions go, and how keys repeat.
 * @returns A keyboard with no key down.
 * @throws {@link core.StepcadeError} `invalid-argument` for a bad control or option, or an `interval` of 0 without
 *   `game`.
 *
 * @example
 * ```ts
 * import { createKeyboard } from 'stepcade/runtime';
 * import { keyMap } from 'stepcade/tetromino';
 *
 * let moves = 0;
 * const keyboard = createKeyboard(keyMap, { repeat: { delay: 8, interval: 1 }, dispatch: () => moves++ });
 *
 * keyboard.keyDown('ArrowLeft'); // moves at once
 * for (let tick = 1; tick <= 10; tick++) keyboard.tick(); // and at ticks 8, 9 and 10
 * keyboard.keyUp('ArrowLeft');
 * console.log(moves); // => 4
 * ```
 *
 * @category Keyboard
 */
export function createKeyboard<Action>(keys: KeyMap<Action>, options: NoInfer<KeyboardOptions<Action>>): Keyboard {
  validate(optionsSchema, options, 'invalid-argument');
  const { dispatch, repeat, game } = options;
  const controls = controlsOf(keys, repeat, game && { engine: game.engine, state: game.getState() });
  if (!game && [...controls.values()].some(slides)) fail('invalid-argument', 'game', 'an interval of 0 needs it');
  /** In the order pressed. */
  let held: Held<Action>[] = [];

  function counterFor(control: Control<Action>): () => number {
    if (!game || !slides(control)) return () => 1;
    const slide = startSlide(game.engine, game.getState(), control.action);
    return () => slide(game.getState());
  }

  function press(event: KeyEvent, control: Control<Action>): void {
    const key = { event, control, count: counterFor(control), wait: control.delay || control.interval };
    held.push(key);
    dispatch(control.action);
    if (control.repeats && key.wait === 0) playRepeat(key);
  }

  function playRepeat(key: Held<Action>): void {
    key.wait = key.control.interval;
    for (let left = key.count(); left > 0; left--) dispatch(key.control.action);
  }

  const isControl = (modifier: string) => ['', 'left', 'right'].some((side) => controls.has(modifier + side));

  function releaseKeys(): void {
    held = [];
  }

  return {
    keyDown(key) {
      const event = eventOf(key);
      if (isMeta(event)) releaseKeys();
      if (isShortcut(event, isControl)) return false;
      if (held.some((each) => isSameKey(each.event, event))) return true;
      const control = namesOf(event)
        .map((name) => controls.get(name))
        .find(Boolean);
      // A key that was down before the game began, or through a pause, may move a piece but must not drop one.
      if (control && (control.repeats || !event.repeat)) press(event, control);
      return control !== undefined;
    },
    keyUp(key) {
      const event = eventOf(key);
      held = isMeta(event) ? [] : held.filter((each) => !isSameKey(each.event, event));
    },
    releaseKeys,
    tick() {
      const latestOfEachGroup = new Map(held.map((key) => [key.control.group, key]));
      for (const key of latestOfEachGroup.values()) {
        key.wait--;
        if (key.control.repeats && key.wait <= 0) playRepeat(key);
      }
    },
  };
}

const slides = ({ repeats, interval }: Control<unknown>): boolean => repeats && interval === 0;

/** While Meta is down, macOS reports no other key's release. */
const isMeta = ({ key }: KeyEvent): boolean => keyName(key) === 'meta';
