import { cabinets } from '../cabinets';
import { keptRow } from '../kept/list';
import { MOST_FINISHED, shelfOf } from '../kept/shelf';
import { el } from '../page/elements';
import { watchOtherTabs } from '../page/local';
import { refresh } from '../page/router';
import type { Cabinet } from '../stage/cabinet';
import { listingOf } from './listing';
import { tablesOf } from './tables';

/** Every stored high-score table, and the finished games that are in none. */
export function scoresScreen(signal: AbortSignal): HTMLElement {
  watchOtherTabs('scores.', refresh, signal);
  return el(
    'section',
    'sheet',
    el('h1', '', 'High scores'),
    el('p', 'quiet', 'Each score is kept with its replay, and was checked as this page opened.'),
    el('div', 'panels', ...cabinets.flatMap(panelOf)),
  );
}

function panelOf(cabinet: Cabinet): HTMLElement[] {
  const finished = shelfOf(cabinet).filter(({ phase }) => phase === 'unentered' || phase === 'unranked');
  const heading = el(
    'h3',
    '',
    `${cabinet.table ? 'Not entered: the best' : 'Matches: the last'} ${MOST_FINISHED} are kept`,
  );
  const parts = [
    ...(finished.length > 0 ? [heading, ...finished.map((game) => keptRow(cabinet, game))] : []),
    ...tablesOf(cabinet).map((stored) => listingOf(cabinet, stored)),
  ];
  if (parts.length === 0 && !cabinet.table) return [];
  const empty = el('p', 'quiet', 'No scores yet. Finish a game to be the first.');
  return [el('div', 'panel', el('h2', '', cabinet.title), ...(parts.length > 0 ? parts : [empty]))];
}
