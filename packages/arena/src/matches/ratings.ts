// Bradley-Terry ratings: the strengths under which the results are likeliest, where i beats j at odds of sᵢ to sⱼ.
import { log10 } from './log10';

/** What two entrants did against each other, from one side: `won` of `played` trials, where a draw is half a win. */
export interface Meeting {
  readonly won: number;
  readonly played: number;
}

export interface Rating {
  readonly rating: number;
  readonly interval: readonly [number, number];
}

const AVERAGE_RATING = 1500;
/** Elo's scale: a lead of this much is odds of ten to one. */
const POINTS_A_DECADE = 400;
/** The 97.5th percentile of the normal distribution. */
const Z = 1.959964;
const MOST_SWEEPS = 10_000;
const SETTLED = 1e-12;

/** Rates entrants from a square table, in which `table[i][j]` is how i did against j. */
export function ratingsOf(table: readonly (readonly Meeting[])[]): Rating[] {
  const rows = table.map(withPrior);
  const strengths = likeliestStrengths(rows);
  const levels = strengths.map(log10);
  const total = levels.reduce((sum, level) => sum + level, 0);
  return rows.map((row, at) => {
    /** Ratings are counted from their mean, which an entrant's own strength moves too. */
    function ratingAt(strength: number): number {
      const level = log10(strength);
      const mean = (total - levels[at] + level) / levels.length;
      return Math.round(10 * (AVERAGE_RATING + POINTS_A_DECADE * (level - mean))) / 10;
    }
    const [low, high] = [Z, -Z].map((z) => ratingAt(strengthAt(row, strengths, z)));
    return { rating: ratingAt(strengths[at]), interval: [low, high] };
  });
}

/** One more draw, shared among its opponents, keeps finite the rating of an entrant who won or lost everything. */
function withPrior(row: readonly Meeting[], own: number): Meeting[] {
  const share = 1 / (row.length - 1);
  return row.map(({ won, played }, at) =>
    at === own ? { won: 0, played: 0 } : { won: won + share / 2, played: played + share },
  );
}

/** The iteration of Newman, "Efficient computation of rankings from pairwise comparisons" (JMLR 2023). */
function likeliestStrengths(rows: readonly (readonly Meeting[])[]): number[] {
  const strengths = rows.map(() => 1);
  for (let sweep = 0, change = 1; sweep < MOST_SWEEPS && change > SETTLED; sweep++) {
    change = 0;
    rows.forEach((row, own) => {
      let gains = 0;
      let losses = 0;
      row.forEach(({ won, played }, other) => {
        const both = strengths[own] + strengths[other];
        gains += (won * strengths[other]) / both;
        losses += (played - won) / both;
      });
      const next = gains / losses;
      change = Math.max(change, Math.abs(next / strengths[own] - 1));
      strengths[own] = next;
    });
  }
  return strengths;
}

/**
 * The strength at which an entrant's wins would be `z` standard deviations above those expected, with the others'
 * strengths held. This is Wilson's interval, which stays sensible for an entrant who never lost.
 */
function strengthAt(row: readonly Meeting[], strengths: readonly number[], z: number): number {
  let low = 1e-40;
  let high = 1e40;
  while (high / low > 1 + SETTLED) {
    const middle = Math.sqrt(low * high);
    if (surprise(row, strengths, middle) > z) low = middle;
    else high = middle;
  }
  return low;
}

function surprise(row: readonly Meeting[], strengths: readonly number[], strength: number): number {
  let excess = 0;
  let variance = 0;
  row.forEach(({ won, played }, other) => {
    const both = strength + strengths[other];
    const chance = strength / both;
    excess += won - played * chance;
    variance += (played * chance * strengths[other]) / both;
  });
  return excess / Math.sqrt(variance);
}
