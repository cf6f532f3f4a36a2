import { thistledown } from 'stepcade/fantasy-land';
import { cabinets, featured } from './cabinets';
import { addressOf, unfinishedAddress } from './kept/addresses';
import { keptRow } from './kept/list';
import { isPending, shelfOf } from './kept/shelf';
import { floorMap } from './land/map';
import { el, link } from './page/elements';
import { everyFrame } from './page/router';
import { demoWhenIdle, startDemo } from './play/demo';
import type { Cabinet } from './stage/cabinet';

/** Long enough that a card never shows an empty board. */
const HEAD_START_MS = 16_000;

/** A card for each game. Left alone, it gives way to the demo. */
export function homeScreen(signal: AbortSignal): HTMLElement {
  demoWhenIdle(signal);
  const cards = featured.map((cabinet) => {
    const address = unfinishedAddress(cabinet) ?? cabinet.optionsScreen ?? addressOf(cabinet);
    return card(cabinet.title, cabinet.blurb, address, preview(cabinet, signal));
  });
  const blurb = 'Roam a village of wizards, gather charms, and duel.';
  return el(
    'section',
    'home',
    el('h1', '', 'Pick a game'),
    el('p', 'quiet', 'Every game records itself. Save the replay, and anyone can check your score.'),
    el('div', 'cards', ...cards, card('Fantasy Land', blurb, 'fantasy-land', floorMap(thistledown, 1, []))),
    ...gamesToGoBackTo(),
  );
}

function gamesToGoBackTo(): HTMLElement[] {
  const rows = cabinets.flatMap((cabinet) =>
    shelfOf(cabinet)
      .filter(isPending)
      .map((game) => keptRow(cabinet, game, `${cabinet.title}. ${game.summary}`)),
  );
  return rows.length > 0 ? [el('div', 'panel shelf', el('h2', '', 'Kept for you'), ...rows)] : [];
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
