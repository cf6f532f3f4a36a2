import type { Standing, Tournament } from '@stepcade/arena';
import { printable } from '@stepcade/core/internal';
import { counted, formatNumber, formatTable } from './output';

export function formatTournament({ engine, maxActions, standings, games }: Tournament<unknown>): string {
  const cap = maxActions === null ? 'no action cap' : `at most ${counted(maxActions, 'action')} a game`;
  const table = formatTable('rlrrrrrrr', [
    ['#', 'Entrant', 'Total', 'Mean', '95% interval', 'Won', 'Drawn', 'Cut short', 'Forfeit'],
    ...standings.map(lineOf),
  ]);
  const forfeits = standings.flatMap(({ name, forfeits: count }) => {
    const first = games.find(({ entrant, outcome }) => entrant === name && outcome === 'forfeit');
    return first
      ? [printable(`${name} forfeited ${counted(count, 'game')}, first game ${first.seed}: ${first.reason}`)]
      : [];
  });
  const heading = `${engine}: ${counted(standings[0].games, 'game')}, ${cap}`;
  return [heading, table, ...(forfeits.length > 0 ? [forfeits.join('\n')] : [])].join('\n\n');
}

function lineOf({ rank, name, total, mean, interval, wins, draws, cutShort, forfeits }: Standing) {
  const range = interval?.map((end) => formatNumber(end, 1)).join(' to ') ?? '-';
  return [rank, name, total, formatNumber(mean, 1), range, wins, draws, cutShort, forfeits];
}
