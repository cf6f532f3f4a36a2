import type { Matches, MatchResult, MatchStanding } from '@stepcade/arena';
import { hasForfeited } from '@stepcade/arena/internal';
import { counted, formatNumber, formatTable } from '../terminal/output';
import { formatForfeit, formatRange, paragraphs } from './format-tournament';

const matchCount = (count: number) => `${formatNumber(count)} ${count === 1 ? 'match' : 'matches'}`;

export function formatMatches({ engine, maxActions, standings, matches }: Matches<unknown>): string {
  const cap = maxActions === null ? 'no action cap' : `at most ${counted(maxActions, 'action')} a seat`;
  const table = formatTable('rlrrrrrrr', [
    ['#', 'Entrant', 'Rating', '95% interval', 'Won', 'Drawn', 'Lost', 'Forfeit', 'Gap to the next'],
    ...standings.map(lineOf),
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

function lineOf({ rank, name, rating, interval, lead, wins, draws, losses, forfeits }: MatchStanding) {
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
