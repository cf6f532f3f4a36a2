import { type AnyEngine, type KeyMap, validate } from '@stepcade/core';
import { object } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import * as v from 'valibot';
import { claimantsOf } from '../seats';
import { type Control, controlsOf } from './controls';
import { isSameKey, type KeyEvent, keyName, namesOf } from './layout';
import type { Repeat } from './repeat';
import { isShortcut } from './shortcuts';
import { startSlide } from './slide';

/** Where a keyboard's actions go, and how its keys repeat. */
export interface KeyboardOptions<Action> {
  /** Is given each action. */
  play(action: Action): void;
  /** DAS and ARR, for all controls or for each. */
  readonly repeat?: Repeat;
  /** The game that is played. An interval of 0 needs it, to see how far an action goes. */
  readonly game?: { readonly engine: AnyEngine; getState(): unknown };
}

/** Turns presses and releases into actions. Its functions need no `this`. */
export interface Keyboard {
  /**
   * Takes a `KeyboardEvent`, or just its `key`, and says whether there is a use for it. There is none for a shortcut
   * with Ctrl, Alt or Meta. The system's own repeats are ignored.
   */
  keyDown(key: string | KeyEvent): boolean;
  /** Stops a key repeating. A host that hears no releases, such as a terminal, calls this right after `keyDown`. */
  keyUp(key: string | KeyEvent): void;
  /** Lets go of every key. Call it when releases may be lost, as when the window loses the focus. */
  releaseKeys(): void;
  /** Plays the repeats of one tick. */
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
  play: v.function('a function'),
  repeat: v.optional(v.unknown()),
  game: v.optional(object({ engine: v.object({}, 'an engine'), getState: v.function('a function') })),
});

const eventOf = (key: string | KeyEvent): KeyEvent => (typeof key === 'object' && key !== null ? key : { key });

/**
 * Makes a keyboard with auto-repeat (DAS and ARR), for a game loop of your own. Live games and sessions have one built
 * in. Repeats are timed in ticks, so they are the same at any frame rate.
 *
 * @param keys - The controls, such as a game's `keyMap`.
 * @throws `invalid-argument`, if a control or its timing is malformed, or an interval is 0 and there is no `game`.
 *
 * @example
 * ```ts
 * import { createKeyboard } from 'stepcade/runtime';
 * import { keyMap } from 'stepcade/tetromino';
 *
 * const keyboard = createKeyboard(keyMap, { repeat: { delay: 8, interval: 1 }, play: console.log });
 * keyboard.keyDown('ArrowLeft'); // one move
 * for (let tick = 0; tick < 9; tick++) keyboard.tick(); // two more
 * keyboard.keyUp('ArrowLeft');
 * ```
 */
export function createKeyboard<Action>(keys: KeyMap<Action>, options: NoInfer<KeyboardOptions<Action>>): Keyboard {
  validate(optionsSchema, options, 'invalid-argument');
  const { play, repeat, game } = options;
  const controls = controlsOf(keys, repeat, (action) =>
    game ? claimantsOf(game.engine, game.getState(), action) : [],
  );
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
    play(control.action);
    if (control.repeats && key.wait === 0) playRepeat(key);
  }

  function playRepeat(key: Held<Action>): void {
    key.wait = key.control.interval;
    for (let left = key.count(); left > 0; left--) play(key.control.action);
  }

  function releaseKeys(): void {
    held = [];
  }

  return {
    keyDown(key) {
      const event = eventOf(key);
      if (isMeta(event)) releaseKeys();
      if (isShortcut(event, (modifier) => controls.has(modifier))) return false;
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
