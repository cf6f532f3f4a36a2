import type { LiveGame } from 'stepcade/runtime';
import type { Keeper } from '../kept/keeper';
import { button, el, link } from '../page/elements';
import type { Cabinet } from '../stage/cabinet';
import { keyOf, PAUSE_KEYS } from './bindings';

/** Until the signal aborts, the pause keys work, and a game that nobody is looking at pauses itself. */
export function listenForPause(game: LiveGame, signal: AbortSignal): void {
  const pause = () => {
    if (!game.getSnapshot().over) game.pause();
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.repeat || !PAUSE_KEYS.includes(keyOf(event) ?? '')) return;
    if (game.getSnapshot().paused) game.resume();
    else pause();
  };
  addEventListener('keydown', onKeyDown, { signal });
  addEventListener('blur', pause, { signal });
  document.addEventListener('visibilitychange', () => document.hidden && pause(), { signal });
}

/** The ways out of a game that has stopped. None of them loses it. */
export function exits(cabinet: Cabinet): HTMLElement[] {
  return [link('Options', cabinet.optionsScreen ?? 'keys', 'button'), link('Quit', '', 'button')];
}

/** What covers a paused game. */
export function pausePanel(cabinet: Cabinet, { game, startAgain }: Keeper): HTMLElement {
  return el(
    'div',
    'overlay',
    el('h2', '', 'Paused'),
    button('Resume', game.resume, 'primary'),
    el('div', 'row', button('Start again', startAgain), ...exits(cabinet)),
    el('p', 'quiet', 'The game is kept, unless you start again.'),
  );
}
