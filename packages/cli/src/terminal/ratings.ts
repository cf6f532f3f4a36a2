import type { Matches, MatchResult, MatchStanding } from '@stepcade/arena';
import { counted, formatNumber } from './output';
import { formatForfeit, formatRange, paragraphs } from './standings';
import { formatTable } from './table';

const matchCount = (count: number) => `${formatNumber(count)} ${count === 1 ? 'match' : 'matches'}`;

export function formatMatches({ engine, maxActions, standings, matches }: Matches<unknown>): string {
  const cap = maxActions === null ? 'no action cap' : `at most ${counted(maxActions, 'action')} a seat`;
  const table = formatTable('rlrrrrrr', [
    ['#', 'Entrant', 'Rating', '95% interval', 'Won', 'Drawn', 'Lost', 'Forfeit'],
    ...standings.map(lineOf),
  ]);
  const forfeits = standings.flatMap(({ name, forfeits: count }) => {
    const first = matches.find(
      ({ entrants, outcome, winner }) => outcome === 'forfeit' && entrants.includes(name) && winner !== name,
    );
    if (!first) return [];
    return formatForfeit(
      `${name} forfeited ${matchCount(count)}, first game ${first.seed} against ${first.winner}`,
      first,
    );
  });
  const heading = `${engine}: ${matchCount(matches.length)}, ${cap}`;
  return paragraphs([heading], [table], [crossTable(standings)], cutShortIn(matches), forfeits);
}

/** The tables count these among the draws, which would hide a cap that is too low or a game that never ends. */
function cutShortIn(matches: readonly MatchResult[]): string[] {
  const count = matches.filter(({ outcome }) => outcome === 'cut-short').length;
  return count > 0 ? [`Cut short before the end, and so drawn: ${matchCount(count)}`] : [];
}

function lineOf({ rank, name, rating, interval, wins, draws, losses, forfeits }: MatchStanding) {
  return [rank, name, rating, formatRange(interval, 0), wins, draws, losses, forfeits];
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
