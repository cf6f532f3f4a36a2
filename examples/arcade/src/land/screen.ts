import { el } from '../page/elements';
import { watchOtherTabs } from '../page/local';
import { dialog } from './dialog';
import { gate } from './gate';
import { visit } from './play/visit';
import { dropStrayInput } from './stray-input';
import { wizardsOf } from './world/hosting';
import { currentWorld, hasUnstoredPlay, syncWorld, WORLD_SLOT } from './world/store';

/** The gate, or a player's visit. */
interface Scene {
  readonly element: HTMLElement;
  draw(): void;
}

/** Who last played in this tab. */
let lastPlayer: string | undefined;

/** The world of this browser, for whoever is playing. */
export function landScreen(signal: AbortSignal): HTMLElement {
  const stage = el('div');
  const unstored = el('p', 'problem', 'Your play is not being stored. To keep it, choose World and save the replay.');
  let scene: Scene;
  let leaving = new AbortController();

  function open(player: string | undefined): void {
    leaving.abort();
    leaving = new AbortController();
    lastPlayer = player;
    dialog.close();
    scene = player ? visit(player, refresh, leave, leaving.signal) : gate(open, refresh);
    stage.replaceChildren(scene.element);
    draw();
    scene.element.tabIndex = -1;
    // The first scene is not yet in the page.
    queueMicrotask(() => scene.element.focus({ preventScroll: true }));
    scrollTo(0, 0);
  }

  const leave = () => open(undefined);

  function draw(): void {
    unstored.hidden = !hasUnstoredPlay();
    scene.draw();
  }

  /** Whoever has been logged out, here or by another tab, is back at the gate. A toad may stay and look about. */
  function refresh(): void {
    const wizard = wizardsOf(currentWorld().state).find(({ player }) => player === lastPlayer);
    if (!lastPlayer || wizard?.loggedIn || wizard?.barred) draw();
    else leave();
  }

  function onStorage(): void {
    syncWorld();
    refresh();
  }

  watchOtherTabs(WORLD_SLOT, onStorage, signal);
  signal.addEventListener('abort', () => {
    leaving.abort();
    dialog.close();
  });
  dropStrayInput(signal);
  open(likelyPlayer());
  return el('section', 'sheet', unstored, stage, dialog);
}

/** Who is playing, if there can be no doubt of it. */
function likelyPlayer(): string | undefined {
  const wizards = wizardsOf(syncWorld().state);
  const guesses = [wizards.filter(({ player }) => player === lastPlayer), wizards.filter(({ loggedIn }) => loggedIn)];
  return [...guesses, wizards].find(({ length }) => length === 1)?.[0].player;
}
