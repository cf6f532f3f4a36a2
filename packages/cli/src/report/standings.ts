// A tournament and a round robin in one form, for the page and for the spreadsheet.
import type { GameResult, Matches, MatchResult, Tournament } from '@stepcade/arena';
import { groupBy } from '@stepcade/arena/internal';
import type { Outcome } from '../contest/journal-file';
import { formatNumber } from '../terminal/output';
import type { Listing, Listings } from './data';

type Cell = string | number | null;

export interface Row {
  readonly name: string;
  /** Its mean score or its rating. */
  readonly value: number;
  readonly interval: readonly (number | null)[];
  readonly cells: readonly Cell[];
  /** Against each entrant in turn, the games in which it did better, as well, and worse. */
  readonly against: readonly (readonly [number, number, number])[];
}

export interface Table {
  /** What `value` is. */
  readonly measure: string;
  readonly heading: readonly string[];
  readonly rows: readonly Row[];
  readonly listings: Listings;
}

export const tableOf = (outcome: Outcome): Table =>
  'games' in outcome ? tournamentTable(outcome) : matchTable(outcome);

const OUTCOMES = { finished: 'Finished', 'cut-short': 'Cut short', forfeit: 'Forfeit', resigned: 'Resigned' };

const noteOn = (outcome: keyof typeof OUTCOMES, reason: string | null | undefined) =>
  reason ? `${OUTCOMES.forfeit}: ${reason}` : OUTCOMES[outcome];

function tournamentTable({ standings, games }: Tournament<unknown>): Table {
  const numbered = games.map((result, game) => ({ ...result, game }));
  const gamesOf = groupBy(numbered, ({ entrant }) => entrant);
  const own = standings.map(({ name }) => gamesOf.get(name) ?? []);
  const worthOf = ({ outcome, score }: GameResult) => (outcome === 'forfeit' ? -Infinity : score);

  /** All entrants' games are in one order of seeds. */
  function compared(first: readonly GameResult[], second: readonly GameResult[]): [number, number, number] {
    const wins = first.filter((game, at) => worthOf(game) > worthOf(second[at])).length;
    const losses = first.filter((game, at) => worthOf(game) < worthOf(second[at])).length;
    return [wins, first.length - wins - losses, losses];
  }

  const rows = standings.map(({ rank, name, total, mean, interval, wins, draws, cutShort, forfeits, lead }, at) => {
    const [low, high] = interval ?? [null, null];
    const clear = lead ? (lead.clear ? 'yes' : 'no') : null;
    const cells = [rank, name, total, mean, low, high, wins, draws, cutShort, forfeits, lead?.mean ?? null, clear];
    return { name, value: mean, interval: [low, high], cells, against: own.map((other) => compared(own[at], other)) };
  });
  const listingOf = ({ game, seed, score, actions, outcome, reason }: GameResult & { game: number }): Listing => ({
    game,
    cells: [`${seed}`, formatNumber(score), formatNumber(actions), noteOn(outcome, reason)],
  });
  return {
    measure: 'Mean score',
    heading: [
      'Rank',
      'Entrant',
      'Total',
      'Mean',
      'Low',
      'High',
      'Won',
      'Drawn',
      'Cut short',
      'Forfeit',
      'Lead',
      'Clear',
    ],
    rows,
    listings: { heading: ['Seed', 'Score', 'Actions', 'Ending'], entrants: own.map((played) => played.map(listingOf)) },
  };
}

function matchTable({ standings, matches }: Matches<unknown>): Table {
  const rows = standings.map(({ rank, name, rating, interval, wins, draws, losses, forfeits, lead, against }) => {
    const gap = [lead?.gap ?? null, ...(lead?.interval ?? [null, null])];
    const tallies = standings.map((other) => against.find((tally) => tally.name === other.name));
    return {
      name,
      value: rating,
      interval,
      cells: [rank, name, rating, ...interval, wins, draws, losses, forfeits, ...gap],
      against: tallies.map((tally) => [tally?.wins ?? 0, tally?.draws ?? 0, tally?.losses ?? 0] as const),
    };
  });
  const seats = matches.flatMap((match, game) => match.entrants.map((name, seat) => ({ name, match, game, seat })));
  const seatsOf = groupBy(seats, ({ name }) => name);
  return {
    measure: 'Rating',
    heading: [
      'Rank',
      'Entrant',
      'Rating',
      'Low',
      'High',
      'Won',
      'Drawn',
      'Lost',
      'Forfeit',
      'Gap',
      'Gap low',
      'Gap high',
    ],
    rows,
    listings: {
      heading: ['Seed', 'Seats', 'Place', 'Ending'],
      entrants: standings.map(({ name }) => seatsOf.get(name)?.map(matchListing) ?? []),
    },
  };
}

function matchListing({ match, game, seat }: { match: MatchResult; game: number; seat: number }): Listing {
  const { seed, entrants, ranks, outcome, reasons } = match;
  const place = ranks.every((rank) => rank === 1) ? 'Draw' : `${ranks[seat]}`;
  const ending = outcome === 'forfeit' && !reasons?.[seat] ? 'Another forfeited' : noteOn(outcome, reasons?.[seat]);
  return { game, cells: [`${seed}`, entrants.join(', '), place, ending] };
}

/** A spreadsheet would run text that starts as a formula does, so an apostrophe goes before it. */
function fieldOf(cell: Cell): string {
  if (typeof cell !== 'string') return `${cell ?? ''}`;
  const text = cell.replace(/^(?=\s*[=+\-@])/, "'");
  return /[",;\r\n\t]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** The byte-order mark is what tells Excel that it is UTF-8. */
export const csvOf = ({ heading, rows }: Table): string =>
  `\ufeff${[heading, ...rows.map(({ cells }) => cells)].map((cells) => `${cells.map(fieldOf).join(',')}\r\n`).join('')}`;
