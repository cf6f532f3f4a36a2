// The standings of a tournament and of a round robin, as text.
import type { Matches, MatchResult, MatchStanding, Standing, Tournament } from '@stepcade/arena';
import { hasForfeited } from '@stepcade/arena/internal';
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
const formatRange = (ends: readonly (number | null)[], decimals: number): string =>
  ends.map((end) => (end === null ? '?' : formatNumber(end, decimals))).join(' to ');

/** A reason may end with lines of a bot's standard error, which are set in so that they pass for nothing else. */
const formatForfeit = (what: string, { reason = '' }: { readonly reason?: string }): string =>
  `${printable(what)}: ${reason.split('\n').map(printable).join('\n    ')}`;

/** Groups of lines, with an empty line between those that have any. */
const paragraphs = (...groups: readonly (readonly string[])[]): string =>
  groups
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');

const matchCount = (count: number) => `${formatNumber(count)} ${count === 1 ? 'match' : 'matches'}`;

export function formatMatches({ engine, maxActions, standings, matches }: Matches<unknown>): string {
  const cap = maxActions === null ? 'no action cap' : `at most ${counted(maxActions, 'action')} a seat`;
  const table = formatTable('rlrrrrrrr', [
    ['#', 'Entrant', 'Rating', '95% interval', 'Won', 'Drawn', 'Lost', 'Forfeit', 'Gap to the next'],
    ...standings.map(ratedLineOf),
  ]);
  const forfeits = standings.flatMap(({ name, forfeits: count }) => {
    const seatIn = (match: MatchResult) =>
      match.entrants.findIndex((each, seat) => each === name && hasForfeited(match, seat));
    const first = count > 0 && matches.find((match) => seatIn(match) >= 0);
    if (!first) return [];
    const others = [...new Set(first.entrants)].filter((other) => other !== name).join(', ');
    const what = `${name} forfeited ${matchCount(count)}, first game ${first.seed} against ${others}`;
    return formatForfeit(what, { reason: first.reasons?.[seatIn(first)] ?? first.reason });
  });
  const heading = `${engine}: ${matchCount(matches.length)}, ${cap}`;
  return paragraphs([heading], [table], [crossTable(standings)], cutShortIn(matches), forfeits);
}

/** The tables count these among the draws, which would hide a cap that is too low or a game that never ends. */
function cutShortIn(matches: readonly MatchResult[]): string[] {
  const count = matches.filter(({ outcome }) => outcome === 'cut-short').length;
  return count > 0 ? [`Cut short before the end, and so drawn: ${matchCount(count)}`] : [];
}

function ratedLineOf({ rank, name, rating, interval, lead, wins, draws, losses, forfeits }: MatchStanding) {
  const gap = lead ? `${formatNumber(lead.gap)} (${formatRange(lead.interval, 0)})` : '';
  return [rank, name, rating, formatRange(interval, 0), wins, draws, losses, forfeits, gap];
}

/** Who beat whom: each row's wins, draws and losses against each column. */
function crossTable(standings: readonly MatchStanding[]): string {
  const names = standings.map(({ name }) => name);
  const rows = standings.map(({ name, against }) => {
    const tallies = names.map((other) => against.find((tally) => tally.name === other));
    return [name, ...tallies.map((tally) => (tally ? `${tally.wins}-${tally.draws}-${tally.losses}` : '.'))];
  });
  return formatTable(`l${'r'.repeat(names.length)}`, [['Won-drawn-lost', ...names], ...rows]);
}
