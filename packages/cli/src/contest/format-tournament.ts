import type { Standing, Tournament } from '@stepcade/arena';
import { printable } from '@stepcade/core/internal';
import { counted, formatNumber, formatTable } from '../terminal/output';

export function formatTournament({ engine, maxActions, standings, games }: Tournament<unknown>): string {
  const table = formatTable('rlrrrrrrr', [
    ['#', 'Entrant', 'Total', 'Mean', '95% interval', 'Won', 'Drawn', 'Cut short', 'Forfeit'],
    ...standings.map(lineOf),
  ]);
  const forfeits = standings.flatMap(({ name, forfeits: count }) => {
    const first = games.find(({ entrant, outcome }) => entrant === name && outcome === 'forfeit');
    return first ? formatForfeit(`${name} forfeited ${counted(count, 'game')}, first game ${first.seed}`, first) : [];
  });
  const cap = maxActions === null ? 'no action cap' : `at most ${counted(maxActions, 'action')} a game`;
  const heading = `${engine}: ${counted(standings[0].games, 'game')}, ${cap}`;
  return paragraphs([heading], [table], standings.flatMap(leadOf), forfeits);
}

function lineOf({ rank, name, total, mean, interval, wins, draws, cutShort, forfeits }: Standing) {
  const range = interval ? formatRange(interval, 1) : '-';
  return [rank, name, total, formatNumber(mean, 1), range, wins, draws, cutShort, forfeits];
}

function leadOf({ name, lead }: Standing): string[] {
  if (!lead?.interval) return [];
  const doubt = lead.interval[0] > 0 ? 'one bad game could undo it, so it may be chance' : 'it may be chance';
  const verdict = lead.clear ? 'a clear lead' : doubt;
  const by = `${formatNumber(lead.mean, 1)} a game (95%: ${formatRange(lead.interval, 1)})`;
  const isLevel = lead.mean === 0;
  return [
    printable(isLevel ? `${name} is level with ${lead.over}` : `${name} leads ${lead.over} by ${by}: ${verdict}`),
  ];
}

/** An end that nothing bounds is a question mark. */
export const formatRange = (ends: readonly (number | null)[], decimals: number): string =>
  ends.map((end) => (end === null ? '?' : formatNumber(end, decimals))).join(' to ');

/** A reason may end with lines of a bot's standard error, which are set in so that they pass for nothing else. */
export const formatForfeit = (what: string, { reason = '' }: { readonly reason?: string }): string =>
  `${printable(what)}: ${reason.split('\n').map(printable).join('\n    ')}`;

/** Groups of lines, with an empty line between those that have any. */
export const paragraphs = (...groups: readonly (readonly string[])[]): string =>
  groups
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
