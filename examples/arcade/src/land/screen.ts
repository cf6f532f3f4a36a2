import { fantasyLand } from 'stepcade/fantasy-land';
import { el } from '../page/elements';
import { setTabText, tabText, watchOtherTabs } from '../page/local';
import { dialog } from './dialog';
import { gate } from './gate';
import { seatOf } from './play/seat';
import { visit } from './play/visit';
import { dropStrayInput } from './stray-input';
import { wizardsOf } from './world/hosting';
import { currentWorld, hasUnstoredPlay, syncWorld, WORLD_SLOT } from './world/store';

/** The gate, or a player's visit. */
interface Scene {
  readonly element: HTMLElement;
  draw(): void;
}

/** Where a tab remembers who plays in it. A new tab knows of nobody, so it opens at the gate. */
const PLAYER = 'land-player';

/** The world of this browser, for whoever is playing. */
export function landScreen(signal: AbortSignal): HTMLElement {
  const stage = el('div');
  const unstored = el('p', 'problem', 'Your play is not being stored. To keep it, choose World and save the replay.');
  let scene: Scene;
  let playing: string | undefined;
  let leaving = new AbortController();

  function open(player: string | undefined): void {
    leaving.abort();
    leaving = new AbortController();
    playing = player;
    setTabText(PLAYER, player);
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
    const wizard = wizardsOf(currentWorld().state).find(({ player }) => player === playing);
    if (!playing || wizard?.loggedIn || wizard?.barred) draw();
    else leave();
  }

  function onStorage(): void {
    const { seed, state } = currentWorld();
    const latest = syncWorld();
    // A new day logs everybody out, but whoever is here has not left.
    const isNewDay = latest.seed === seed && fantasyLand.view(latest.state).date !== fantasyLand.view(state).date;
    if (playing && isNewDay) seatOf(playing).host();
    refresh();
  }

  watchOtherTabs(WORLD_SLOT, onStorage, signal);
  signal.addEventListener('abort', () => {
    leaving.abort();
    dialog.close();
  });
  dropStrayInput(signal);
  open(wizardsOf(syncWorld().state).find(({ player }) => player === tabText(PLAYER))?.player);
  return el('section', 'sheet', unstored, stage, dialog);
}
