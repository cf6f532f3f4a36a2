import { createLiveGame } from 'stepcade/runtime';
import { playCue } from '../audio/cues';
import { createTunePlayer } from '../audio/tune';
import { saveReplayButton } from '../page/download';
import { button, el } from '../page/elements';
import { everyFrame } from '../page/router';
import type { Cabinet } from '../stage/cabinet';
import { createStage } from '../stage/stage';
import { createStats } from '../stage/stats';
import { keyFace, keysOf } from './bindings';
import { gameOverPanel } from './game-over';
import { listenForKeys, togglePause } from './keyboard';
import { listenForGestures, touchPad, withTouchKeys } from './touch';

/** One game of a cabinet, from its first piece to its high score. */
export function playScreen(cabinet: Cabinet, signal: AbortSignal): HTMLElement {
  const { seed, config, table } = cabinet.setup();
  const keys = keysOf(cabinet);
  const game = createLiveGame(cabinet.engine, { seed, config, keys: withTouchKeys(keys) });
  const stage = createStage(cabinet, game);
  const stats = createStats();
  const playTune = createTunePlayer(cabinet.engine.id);
  const controls = Object.keys(cabinet.controls).filter(
    (control) => cabinet.uses?.(control, game.getSnapshot().view) ?? true,
  );

  const pause = button('Pause', () => togglePause(game));
  const pausePanel = el('div', 'overlay', el('h2', '', 'Paused'), button('Resume', game.resume, 'primary'));
  const board = el('div', 'stage', stage.canvas, pausePanel);
  let ended = false;

  listenForKeys(game, signal);
  listenForGestures(stage.canvas, cabinet, game);
  const showStatus = () => {
    const { view, paused, over } = game.getSnapshot();
    stats.show(cabinet.stats(view));
    pausePanel.hidden = !paused;
    pause.disabled = paused || over;
  };
  showStatus();
  game.subscribe((events) => {
    for (const event of events) playCue(cabinet.cue(event));
    showStatus();
  });
  everyFrame(signal, (elapsed) => {
    stage.frame(elapsed);
    const { view, paused, over } = game.getSnapshot();
    if (!paused && !over) playTune(cabinet.level(view), elapsed);
    if (over && !ended && !stage.busy()) {
      ended = true;
      board.append(gameOverPanel(cabinet, game.replay(), table));
      board.querySelector('input')?.focus();
    }
  });

  const legend = controls.map((control) => {
    const faces = keys[control].keys.map((key) => el('kbd', '', keyFace(key)));
    return el('li', '', el('span', '', cabinet.controls[control].label), ...faces);
  });
  const side = el(
    'div',
    'side',
    el('div', 'title', el('h1', '', cabinet.title), el('p', 'quiet', `Game ${seed}`)),
    stats.element,
    el('div', 'row', pause, saveReplayButton(game.replay)),
    el('ul', 'legend', ...legend, el('li', '', el('span', '', 'Pause'), el('kbd', '', 'P'))),
  );
  return el('section', `play ${cabinet.engine.id}`, board, side, touchPad(cabinet, controls, game));
}
