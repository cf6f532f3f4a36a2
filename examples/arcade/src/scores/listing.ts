import type { ScoreTable } from 'stepcade/arena';
import { button, confirmButton, el } from '../page/elements';
import { formatNumber, formatTime } from '../page/format';
import { go, refresh } from '../page/router';
import type { Cabinet } from '../stage/cabinet';
import { entryAddress } from './address';
import type { StoredTable } from './tables';

/** What can be read of a table, what is wrong with the rest, and the ways to export and reset it. */
export function listingOf(cabinet: Cabinet, stored: StoredTable): HTMLElement {
  const { table, slot } = stored;
  const reset = confirmButton('Reset', 'Delete this table, with all its scores and replays?', () => {
    slot.remove();
    refresh();
  });
  return el(
    'div',
    'listing',
    ...(table ? [tableOf(cabinet, table)] : []),
    ...damageOf(stored),
    el('div', 'row', button('Export', slot.export), reset, ...(stored.damaged.length > 0 ? [mendButton(stored)] : [])),
  );
}

function tableOf(cabinet: Cabinet, { name, entries, rankBy }: ScoreTable): HTMLElement {
  const heads = ['#', 'Name', 'Game', rankBy === 'time' ? 'Time' : 'Score', ''].map((text) => el('th', '', text));
  const rows = entries.map((entry, index) => {
    const rank = index + 1;
    const result = entry.ticks === undefined ? formatNumber(entry.score) : formatTime(entry.ticks);
    const watch = button('Replay', () => go(entryAddress(cabinet, entry.replay)));
    const cells = [String(rank), entry.name, String(entry.replay.seed), result, watch];
    return el('tr', '', ...cells.map((cell) => el('td', '', cell)));
  });
  return el('table', '', el('caption', '', name), el('thead', '', el('tr', '', ...heads)), el('tbody', '', ...rows));
}

function damageOf({ table, problems }: StoredTable): HTMLElement[] {
  const what = table ? 'A damaged entry is left out' : 'A table is damaged, so new scores go into another';
  return problems.map((problem) => el('p', 'problem', `${what} (${problem}).`));
}

function mendButton({ slot }: StoredTable): HTMLElement {
  return confirmButton('Remove damaged', 'Delete the damaged entries? The others stay.', () => {
    const table = slot.read()?.table;
    if (table) slot.write(table);
    refresh();
  });
}
