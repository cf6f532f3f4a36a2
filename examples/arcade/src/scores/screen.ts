import type { ScoreTable } from 'stepcade/arena';
import { cabinets } from '../cabinets';
import { saveReplayButton } from '../page/download';
import { el } from '../page/elements';
import { tablesOf } from './tables';

/** Every stored high-score table. */
export function scoresScreen(): HTMLElement {
  const panels = cabinets.map((cabinet) => {
    const tables = tablesOf(cabinet).map(tableOf);
    const empty = el('p', 'quiet', 'No scores yet. Finish a game to be the first.');
    return el('div', 'panel', el('h2', '', cabinet.title), ...(tables.length > 0 ? tables : [empty]));
  });
  return el(
    'section',
    'sheet',
    el('h1', '', 'High scores'),
    el('p', 'quiet', 'Each score is kept with its replay, and was checked as this page opened.'),
    el('div', 'panels', ...panels),
  );
}

function tableOf({ name, entries }: ScoreTable): HTMLElement {
  const heads = ['#', 'Name', 'Game', 'Score', ''].map((text) => el('th', '', text));
  const rows = entries.map((entry, index) => {
    const save = saveReplayButton(() => entry.replay, 'Replay');
    const cells = [String(index + 1), entry.name, String(entry.replay.seed), entry.score.toLocaleString('en'), save];
    return el('tr', '', ...cells.map((cell) => el('td', '', cell)));
  });
  return el('table', '', el('caption', '', name), el('thead', '', el('tr', '', ...heads)), el('tbody', '', ...rows));
}
