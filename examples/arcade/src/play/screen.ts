import type { KeyMap } from 'stepcade/core';
import { attach } from 'stepcade/runtime';
import { playCue } from '../audio/cues';
import { createTunePlayer } from '../audio/tune';
import { keepGame } from '../kept/keeper';
import { repeatOf } from '../keys/timing';
import { saveReplayButton } from '../page/download';
import { button, el } from '../page/elements';
import { byElapsedTime } from '../page/router';
import type { Cabinet } from '../stage/cabinet';
import { createStage } from '../stage/stage';
import { createStats } from '../stage/stats';
import { keyFace, keysOf } from './bindings';
import { gameOverPanel } from './game-over';
import { listenForPause, pausePanel } from './pause';
import { listenForGestures, touchPad, withTouchKeys } from './touch';

/** One game of a cabinet, from its first piece to its high score. `id` names a kept game to go on with. */
export function playScreen(cabinet: Cabinet, signal: AbortSignal, id: string): HTMLElement {
  const keys = keysOf(cabinet);
  const keeper = keepGame(cabinet, id, { keys: withTouchKeys(cabinet, keys), repeat: repeatOf(keys) }, signal);
  const { game } = keeper;
  const stage = createStage(cabinet, game);
  const stats = createStats();
  const playTune = createTunePlayer(cabinet.engine.id);
  const controls = Object.keys(cabinet.controls).filter(
    (control) => cabinet.uses?.(control, game.getSnapshot().view) ?? true,
  );

  const pause = button('Pause', game.pause);
  const panel = pausePanel(cabinet, keeper);
  const side = el(
    'div',
    'side',
    el('div', 'title', el('h1', '', cabinet.title), el('p', 'quiet', keeper.name)),
    stats.element,
    el('div', 'row', pause, saveReplayButton(game.replay)),
    legend(cabinet, controls, keys),
  );
  const board = el('div', 'stage', stage.canvas);
  const section = el('section', `play ${cabinet.id}`, board, panel, side, touchPad(cabinet, controls, game));
  let hasEnded = false;

  function showStatus(): void {
    const { view, paused, over } = game.getSnapshot();
    stats.show(cabinet.stats(view));
    panel.hidden = !paused;
    pause.disabled = paused || over;
  }

  function frame(elapsed: number): void {
    stage.frame(elapsed);
    const { view, paused, over } = game.getSnapshot();
    if (!paused && !over) playTune(cabinet.level(view), elapsed);
    if (over && !hasEnded && !stage.busy()) {
      hasEnded = true;
      panel.replaceWith(gameOverPanel(cabinet, keeper, signal));
    }
  }

  showStatus();
  game.subscribe((events) => {
    for (const event of events) playCue(cabinet.cue(event));
    showStatus();
  });
  // The stage passes the frames on, since it holds the game's time during a cascade.
  signal.addEventListener('abort', attach({ ...game, frame: byElapsedTime(frame) }, window));
  // A button that is clicked does not take the focus, or a Space that was meant for the game would press it again.
  const keepFocus = (event: MouseEvent) => event.target instanceof HTMLButtonElement && event.preventDefault();
  addEventListener('mousedown', keepFocus, { signal });
  listenForPause(game, signal);
  listenForGestures(stage.canvas, cabinet, game);
  return section;
}

function legend(cabinet: Cabinet, controls: readonly string[], keys: KeyMap<unknown>): HTMLElement {
  const keyCap = (name: string) => el('kbd', '', keyFace(name));
  const line = (label: string, names: readonly string[]) =>
    el('li', '', el('span', '', label), ...(names.length > 0 ? names.map(keyCap) : ['No key']));
  const lines = controls.map((control) => line(cabinet.controls[control].label, keys[control].keys));
  return el('ul', 'legend', ...lines, line('Pause', ['p']));
}
