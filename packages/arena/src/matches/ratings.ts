// Bradley-Terry ratings: the levels under which the results are likeliest, where a lead of x is odds of eˣ to one.
import { exp, groupBy, meanOf, sumOf, tQuantile, Z } from '../statistics';

/** What two entrants, by their indexes, did against each other in one match. `score` is the first's: 1, 0.5 or 0. */
export interface Duel {
  readonly first: number;
  readonly second: number;
  readonly score: number;
  readonly weight: number;
  /** Results on one seed often go alike, so they are not independent. */
  readonly seed: string;
}

/** In Elo points. An end that no chain of results bounds is null. */
export interface Estimate {
  readonly value: number;
  readonly interval: readonly [number | null, number | null];
}

/** All that two entrants did against each other. */
interface Meeting {
  readonly first: number;
  readonly second: number;
  readonly won: number;
  readonly played: number;
}

/** Elo's scale: a lead of 400 is odds of ten to one. */
const POINTS_A_LEVEL = 400 / Math.LN10;
const AVERAGE_RATING = 1500;
const MOST_STEPS = 200;
const SETTLED = 1e-9;

const zeros = (count: number) => new Array<number>(count).fill(0);

const dot = (a: readonly number[], b: readonly number[]) => a.reduce((sum, value, at) => sum + value * b[at], 0);

const chanceOf = (levels: readonly number[], { first, second }: Meeting) =>
  1 / (1 + exp(levels[second] - levels[first]));

/** Rates that many entrants. */
export function fitRatings(count: number, duels: readonly Duel[]) {
  const meetings = meetingsOf(duels);
  const links = withPrior(count, meetings);
  const reachable = reachesOf(count, links);
  const levels = likeliestLevels(links, reachable);
  const solve = solverFor(information(levels, links, reachable));

  const pull = solve(surprise(levels, meetings));
  const bySeed = [...groupBy(duels, ({ seed }) => seed).values()];
  const influences = bySeed.map((ofSeed) => solve(surprise(levels, meetingsOf(ofSeed))));
  const scoredAgainst = reachesOf(count, meetings);

  /** For a weighted sum of the levels. The interval is the wider of the model's own, and the one that seeds show. */
  function estimate(weights: readonly number[], offset: number, isBounded: readonly [boolean, boolean]): Estimate {
    const seeds = influences.length;
    const scatter = sumOf(influences.map((influence) => dot(weights, influence) * dot(weights, influence)));
    const bySeeds = seeds > 1 ? tQuantile(seeds - 1) * Math.sqrt((scatter * seeds) / (seeds - 1)) : 0;
    const margin = Math.max(Z * Math.sqrt(dot(weights, solve(weights))), bySeeds);
    // The prior has pulled the estimate in by about this much, so the truth may lie that much further out.
    const pulled = dot(weights, pull);
    const inPoints = (shift: number) =>
      Math.round(10 * (offset + POINTS_A_LEVEL * (dot(weights, levels) + shift))) / 10;
    const low = isBounded[0] ? inPoints(Math.min(0, pulled) - margin) : null;
    const high = isBounded[1] ? inPoints(Math.max(0, pulled) + margin) : null;
    return { value: inPoints(0), interval: [low, high] };
  }

  return {
    /** Counted from the mean of all, so each of the others must bound it. */
    ratingOf(entrant: number): Estimate {
      const weights = levels.map((_, at) => Number(at === entrant) - 1 / count);
      const isBounded = [
        scoredAgainst[entrant].size === count,
        scoredAgainst.every((set) => set.has(entrant)),
      ] as const;
      return estimate(weights, AVERAGE_RATING, isBounded);
    },

    gapOf(ahead: number, behind: number): Estimate {
      const weights = levels.map((_, at) => Number(at === ahead) - Number(at === behind));
      return estimate(weights, 0, [scoredAgainst[ahead].has(behind), scoredAgainst[behind].has(ahead)]);
    },
  };
}

/** One for each pair, in an order that does not depend on that of the results. */
function meetingsOf(duels: readonly Duel[]): Meeting[] {
  const meetings = Array.from(groupBy(duels, ({ first, second }) => `${first} ${second}`).values(), (all) => ({
    first: all[0].first,
    second: all[0].second,
    won: sumOf(all.map(({ score, weight }) => score * weight)),
    played: sumOf(all.map(({ weight }) => weight)),
  }));
  return meetings.sort((a, b) => a.first - b.first || a.second - b.second);
}

/** One more draw for each entrant, shared among those that it met, keeps finite one who won or lost everything. */
function withPrior(count: number, meetings: readonly Meeting[]): Meeting[] {
  const opponents = zeros(count);
  for (const { first, second } of meetings) {
    opponents[first]++;
    opponents[second]++;
  }
  return meetings.map((meeting) => {
    const draws = 1 / opponents[meeting.first] + 1 / opponents[meeting.second];
    return { ...meeting, won: meeting.won + draws / 2, played: meeting.played + draws };
  });
}

/** For each entrant: itself, those that it has scored against, those that they have, and so on. */
function reachesOf(count: number, meetings: readonly Meeting[]): Set<number>[] {
  const victims = zeros(count).map((): number[] => []);
  for (const { first, second, won, played } of meetings) {
    if (won > 0) victims[first].push(second);
    if (won < played) victims[second].push(first);
  }
  return victims.map((_, start) => {
    const reached = new Set([start]);
    for (const entrant of reached) if (reached.size < count) for (const victim of victims[entrant]) reached.add(victim);
    return reached;
  });
}

/** How much more each entrant has won than the levels expect: the gradient of the log-likelihood. */
function surprise(levels: readonly number[], meetings: readonly Meeting[]): number[] {
  const excess = zeros(levels.length);
  for (const meeting of meetings) {
    const gain = meeting.won - meeting.played * chanceOf(levels, meeting);
    excess[meeting.first] += gain;
    excess[meeting.second] -= gain;
  }
  return excess;
}

/** Minus the Hessian. Results fix only differences, so the mean of each group that has met is held as well. */
function information(levels: readonly number[], meetings: readonly Meeting[], groups: readonly Set<number>[]) {
  const matrix = groups.map((group) => levels.map((_, at) => Number(group.has(at)) / group.size));
  for (const meeting of meetings) {
    const { first, second, played } = meeting;
    const chance = chanceOf(levels, meeting);
    const weight = played * chance * (1 - chance);
    matrix[first][first] += weight;
    matrix[second][second] += weight;
    matrix[first][second] -= weight;
    matrix[second][first] -= weight;
  }
  return matrix;
}

/** Newton's method, with no step so long that it changes any pair's odds more than e times. */
function likeliestLevels(meetings: readonly Meeting[], groups: readonly Set<number>[]): number[] {
  let levels = zeros(groups.length);
  for (let count = 0, change = 1; count < MOST_STEPS && change > SETTLED; count++) {
    const step = solverFor(information(levels, meetings, groups))(surprise(levels, meetings));
    change = meetings.reduce((most, { first, second }) => Math.max(most, Math.abs(step[first] - step[second])), 0);
    levels = levels.map((level, at) => level + step[at] / Math.max(1, change));
  }
  const mean = meanOf(levels);
  return levels.map((level) => level - mean);
}

/** Returns a function that solves a symmetric, positive definite system, by Cholesky's factors. */
function solverFor(matrix: readonly (readonly number[])[]): (values: readonly number[]) => number[] {
  const lower: number[][] = [];
  for (const [at, given] of matrix.entries()) {
    const row: number[] = [];
    for (let column = 0; column < at; column++)
      row.push((given[column] - dot(row, lower[column])) / lower[column][column]);
    row.push(Math.sqrt(given[at] - dot(row, row)));
    lower.push(row);
  }
  return (values) => {
    const solution: number[] = [];
    for (const [at, row] of lower.entries()) solution.push((values[at] - dot(solution, row)) / row[at]);
    for (let at = lower.length - 1; at >= 0; at--) {
      solution[at] /= lower[at][at];
      for (let above = 0; above < at; above++) solution[above] -= lower[at][above] * solution[at];
    }
    return solution;
  };
}
