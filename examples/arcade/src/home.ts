import { thistledown } from 'stepcade/fantasy-land';
import { cabinets } from './cabinets';
import { floorMap } from './land/map';
import { el, link } from './page/elements';
import { everyFrame, go } from './page/router';
import { startDemo } from './play/demo';
import type { Cabinet } from './stage/cabinet';

const IDLE_MS = 20_000;
/** Long enough that a card never shows an empty board. */
const HEAD_START_MS = 16_000;

/** A card for each game. Left alone, it gives way to the demo. */
export function homeScreen(signal: AbortSignal): HTMLElement {
  let idle = 0;
  const wake = () => {
    clearTimeout(idle);
    idle = setTimeout(() => go('demo'), IDLE_MS);
  };
  for (const type of ['keydown', 'pointerdown', 'pointermove', 'scroll']) addEventListener(type, wake, { signal });
  signal.addEventListener('abort', () => clearTimeout(idle));
  wake();

  const cards = cabinets.map((cabinet) =>
    card(cabinet.title, cabinet.blurb, cabinet.optionsScreen ?? cabinet.engine.id, preview(cabinet, signal)),
  );
  const blurb = 'Roam a village of wizards, gather charms, and duel.';
  return el(
    'section',
    'home',
    el('h1', '', 'Pick a game'),
    el('p', 'quiet', 'Every game records itself. Save the replay, and anyone can check your score.'),
    el('div', 'cards', ...cards, card('Fantasy Land', blurb, 'fantasy-land', floorMap(thistledown, 1, []))),
  );
}

function card(title: string, blurb: string, screen: string, picture: Element): HTMLElement {
  const anchor = link('', screen, 'card');
  picture.ariaHidden = 'true';
  anchor.append(el('div', 'picture', picture), el('h2', '', title), el('p', 'quiet', blurb));
  return anchor;
}

function preview(cabinet: Cabinet, signal: AbortSignal): HTMLElement {
  const demo = startDemo(cabinet, HEAD_START_MS);
  const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
  everyFrame(signal, (elapsed) => demo.frame(still ? 0 : elapsed));
  return demo.canvas;
}
