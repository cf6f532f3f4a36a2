import type { LiveGame } from 'stepcade/runtime';
import { featured } from '../cabinets';
import { addressOf, unfinishedAddress } from '../kept/addresses';
import { el } from '../page/elements';
import { afterQuiet } from '../page/idle';
import { everyFrame, go } from '../page/router';
import { anyGameNumber, type Cabinet } from '../stage/cabinet';
import { createStage, type Stage } from '../stage/stage';
import { createStats } from '../stage/stats';
import { keyOf } from './bindings';

const TURN_MS = 25_000;
const IDLE_MS = 20_000;

/** Gives way to the demo if the screen is left alone. */
export function demoWhenIdle(signal: AbortSignal): void {
  afterQuiet(IDLE_MS, ['keydown', 'pointerdown', 'pointermove', 'scroll'], signal, () => go('demo'));
}

/** A bot's game on a stage, `headStart` milliseconds in. */
export function startDemo(cabinet: Cabinet, headStart = 0): Stage & { readonly game: LiveGame } {
  const game = cabinet.demo(anyGameNumber());
  return { ...createStage(cabinet, game, headStart), game };
}

/** The bots play each game in turn, silently, until a key or a touch starts the one that is showing. */
export function demoScreen(signal: AbortSignal): HTMLElement {
  const section = el('section');
  const stats = createStats();
  let turn = 0;
  let age = 0;
  let demo = begin(featured[0]);

  function begin(cabinet: Cabinet) {
    const started = startDemo(cabinet);
    const title = el('div', 'title', el('h1', '', cabinet.title), el('p', 'quiet', 'Demo'));
    const side = el('div', 'side', title, stats.element, el('p', 'invitation', 'Press a key or tap to play'));
    section.className = `play demo ${cabinet.id}`;
    section.replaceChildren(el('div', 'stage', started.canvas), side);
    return started;
  }

  everyFrame(signal, (elapsed) => {
    age += elapsed;
    if (age > TURN_MS || demo.game.getSnapshot().over) {
      turn = (turn + 1) % featured.length;
      age = 0;
      demo = begin(featured[turn]);
    }
    demo.frame(elapsed);
    stats.show(featured[turn].stats(demo.game.getSnapshot().view));
  });
  const play = () => go(unfinishedAddress(featured[turn]) ?? addressOf(featured[turn]));
  const onKeyDown = (event: KeyboardEvent) => {
    const key = keyOf(event);
    const isForTheHeader = key === 'tab' || key === 'shift' || key === 'control' || event.target !== document.body;
    if (key === 'escape') go('');
    else if (key !== null && !isForTheHeader) play();
  };
  addEventListener('keydown', onKeyDown, { signal });
  // A link that was followed long ago may still have the focus.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  section.onclick = play;
  return section;
}
