import { validate } from '@stepcade/core';
import { object } from '@stepcade/core/internal';
import * as v from 'valibot';
import type { Keyboard } from './keyboard/keyboard';
import type { KeyEvent } from './keyboard/layout';
import { isTyping } from './typing';

/** What {@link attach} drives: a live game, a session, or a {@link Keyboard} with a `frame` of your own. */
export interface Attachable extends Omit<Keyboard, 'tick'> {
  frame(now: number): void;
  getSnapshot?(): { readonly over: boolean; readonly paused?: boolean };
}

/** What {@link attach} needs of a `window`. */
export interface Page {
  addEventListener(type: string, listener: (event: unknown) => void, capture: boolean): void;
  removeEventListener(type: string, listener: (event: unknown) => void, capture: boolean): void;
  requestAnimationFrame(callback: (now: number) => void): unknown;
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
  game: having(['frame', 'keyDown', 'keyUp', 'releaseKeys'], 'a live game or a session'),
  page: having([...LISTENING, 'requestAnimationFrame', 'cancelAnimationFrame'], 'a window'),
  options: object({ keysFrom: v.optional(having(LISTENING, 'an event target')) }),
});

/**
 * Gives a game the frames and the keys of a web page. It leaves to the page whatever is typed into a field, shortcuts
 * with Ctrl, Alt or Meta, and all keys while the game is paused or over. It lets go of held keys when the window loses
 * the focus.
 *
 * @param page - The `window`.
 * @param options - With `keysFrom`, such as a canvas that has a `tabindex`, the game gets keys only while the focus is
 * in that element. By default it gets those of the whole page.
 * @returns A function that takes it all down again.
 * @throws `invalid-argument`, if `game` is no game or `page` is no window.
 *
 * @example
 * ```ts
 * import { attach, createLiveGame } from 'stepcade/runtime';
 * import { keyMap, tetromino } from 'stepcade/tetromino';
 *
 * export function mount(screen: HTMLElement): () => void {
 *   const game = createLiveGame(tetromino, { seed: 42, keys: keyMap });
 *   game.subscribe(() => screen.replaceChildren(tetromino.render(game.getSnapshot().view)));
 *   return attach(game, window);
 * }
 * ```
 */
export function attach(game: Attachable, page: Page, options: { readonly keysFrom?: Target } = {}): () => void {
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
