import type { AnyLiveGame } from '../stage/stage';
import { keyOf, PAUSE_KEYS } from './bindings';

/** Pauses a running game, and resumes a paused one. */
export function togglePause(game: AnyLiveGame): void {
  const { paused, over } = game.getSnapshot();
  if (paused) game.resume();
  else if (!over) game.pause();
}

/** Hands the keyboard to a game until the signal aborts. */
export function listenForKeys(game: AnyLiveGame, signal: AbortSignal): void {
  const onKeyDown = (event: KeyboardEvent) => {
    const key = keyOf(event);
    const { over, paused } = game.getSnapshot();
    if (key === null || over) return;
    if (PAUSE_KEYS.includes(key)) {
      if (!event.repeat) togglePause(game);
    } else if (!paused && game.keyDown(event.key)) event.preventDefault();
  };
  addEventListener('keydown', onKeyDown, { signal });
  addEventListener('keyup', (event) => game.keyUp(event.key), { signal });
  // A window without the focus hears no releases, so a held key would repeat for ever.
  addEventListener('blur', () => game.getSnapshot().over || game.pause(), { signal });
}
