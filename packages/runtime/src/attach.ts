import { validate } from '@stepcade/core';
import { object } from '@stepcade/core/internal';
import * as v from 'valibot';
import type { Keyboard } from './keyboard/keyboard';
import type { KeyEvent } from './keyboard/layout';

/**
 * What {@link attach} drives: a {@link LiveGame}, a {@link Session}, a {@link Client}, or a {@link Keyboard} with a `frame` of your own.
 *
 * @category Live games
 */
export interface Attachable extends Omit<Keyboard, 'tick'> {
  /**
   * Called once every animation frame.
   *
   * @param now - The frame's timestamp, in milliseconds.
   */
  frame(now: number): void;
  /**
   * Tells when to leave key presses to the page. Without it, the game always gets them.
   *
   * @returns Whether the game is over or paused.
   */
  getSnapshot?(): {
    /** Whether the game has ended. */
    readonly over: boolean;
    /** Whether it is paused. */
    readonly paused?: boolean;
  } | null;
}

/**
 * The part of a browser's `window` that {@link attach} uses. A test can pass a fake.
 *
 * @category Live games
 */
export interface Page {
  /** As in the DOM, for `keydown`, `keyup`, `blur` and `contextmenu`. */
  addEventListener(type: string, listener: (event: unknown) => void, capture: boolean): void;
  /** As in the DOM. It is called on detaching. */
  removeEventListener(type: string, listener: (event: unknown) => void, capture: boolean): void;
  /** As in the DOM: calls back before the next repaint, with the time in milliseconds. */
  requestAnimationFrame(callback: (now: number) => void): unknown;
  /** As in the DOM. It is called on detaching. */
  cancelAnimationFrame(request: unknown): void;
}

type Target = Pick<Page, 'addEventListener' | 'removeEventListener'>;

interface PageKeyEvent extends KeyEvent {
  readonly target?: unknown;
  readonly isComposing?: boolean;
  composedPath?(): readonly unknown[];
  preventDefault(): void;
}

const having = (names: readonly string[], expected: string) =>
  v.custom((input) => names.every((name) => typeof Object(input)[name] === 'function'), expected);

const LISTENING = ['addEventListener', 'removeEventListener'];

const argumentsSchema = v.object({
  game: having(['frame', 'keyDown', 'keyUp', 'releaseKeys'], 'a live game, a session or a client'),
  page: having([...LISTENING, 'requestAnimationFrame', 'cancelAnimationFrame'], 'a window'),
  options: object({ keysFrom: v.optional(having(LISTENING, 'an event target')) }),
});

/**
 * Connects a game to a web page: it runs the `requestAnimationFrame` loop, and listens for keys. It leaves to the page
 * whatever is typed into a field, shortcuts with Ctrl, Alt or Meta, and all keys while the game is paused or over. Held
 * keys are released when the window loses the focus.
 *
 * @param game - A live game, a session or a client.
 * @param page - The `window`.
 * @param options - Where to listen for keys.
 * @returns A function that stops the loop and removes the listeners, such as React's `useEffect` returns.
 * @throws {@link core.StepcadeError} `invalid-argument` if `game` is not a game, `page` is not a window, or an option
 *   is bad.
 *
 * @example
 * ```ts
 * import { attach, createLiveGame } from 'stepcade/runtime';
 * import { keyMap, tetromino } from 'stepcade/tetromino';
 *
 * export function mount(screen: HTMLPreElement): () => void {
 *   const game = createLiveGame(tetromino, { seed: 42, keys: keyMap });
 *   game.subscribe(() => screen.replaceChildren(tetromino.render(game.getSnapshot().view)));
 *   return attach(game, window);
 * }
 * ```
 *
 * @category Live games
 */
export function attach(
  game: Attachable,
  page: Page,
  options: {
    /**
     * An element, such as a canvas with a `tabindex`. The game then gets keys only while the focus is in it.
     * @defaultValue `page`
     */
    readonly keysFrom?: Target;
  } = {},
): () => void {
  validate(argumentsSchema, { game, page, options }, 'invalid-argument');

  function onKeyDown(input: unknown): void {
    const event = input as PageKeyEvent;
    const snapshot = game.getSnapshot?.();
    if (snapshot?.paused || snapshot?.over) return;
    if (event.isComposing || isTyping(event.composedPath?.()[0] ?? event.target)) return;
    if (game.keyDown(event)) event.preventDefault();
  }

  /** An open menu takes the releases, and the window keeps the focus. */
  function onContextMenu(event: unknown): void {
    if (!(event as { readonly defaultPrevented?: boolean }).defaultPrevented) game.releaseKeys();
  }

  const removers = [
    listen(options.keysFrom ?? page, 'keydown', onKeyDown, false),
    // The focus may have moved since the press, so a release is caught on its way down, wherever it goes.
    listen(page, 'keyup', (event) => game.keyUp(event as KeyEvent), true),
    listen(page, 'blur', () => game.releaseKeys(), false),
    listen(page, 'contextmenu', onContextMenu, false),
  ];

  let request = page.requestAnimationFrame(function loop(now) {
    request = page.requestAnimationFrame(loop); // first, since a listener may detach during the frame
    game.frame(now);
  });

  return () => {
    for (const remove of removers) remove();
    page.cancelAnimationFrame(request);
    game.releaseKeys();
  };
}

function listen(target: Target, type: string, listener: (event: unknown) => void, capture: boolean): () => void {
  target.addEventListener(type, listener, capture);
  return () => target.removeEventListener(type, listener, capture);
}

/** What is read of the element that has the focus. */
interface Focused {
  readonly tagName?: string;
  readonly type?: string;
  readonly isContentEditable?: boolean;
  readonly shadowRoot?: unknown;
  hasAttribute?(name: string): boolean;
}

const FIELDS = ['input', 'textarea', 'select', 'option'];

/** The inputs that are worked by clicks, and keep the focus afterwards. */
const NOT_FOR_TEXT = ['button', 'checkbox', 'color', 'file', 'image', 'radio', 'range', 'reset', 'submit'];

/** Whether keys that go to this element are typed into it. */
export function isTyping(target: unknown): boolean {
  const element = (target ?? {}) as Focused;
  const tag = element.tagName?.toLowerCase() ?? '';
  // A custom element that cannot take the focus itself has it in a closed shadow root, on what may well be a field.
  const hidesFocus = tag.includes('-') && !element.shadowRoot && !element.hasAttribute?.('tabindex');
  const isField = FIELDS.includes(tag) && !NOT_FOR_TEXT.includes(element.type ?? '');
  return isField || element.isContentEditable === true || hidesFocus;
}
