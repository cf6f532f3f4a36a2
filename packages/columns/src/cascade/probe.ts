// Asks whether one cell is in a match, without searching the whole board.
import { colourOf, NO_COLOUR, WILD } from './colours';
import type { Grid } from './grid';
import { firstInPlay, sideSteps } from './matches';
import type { Rules } from './options';

export type Probe = ReturnType<typeof createProbe>;

/** For each way in which blocks can make a match, the steps from one of them to the next. */
function waysOf(grid: Grid, { match, directions }: Rules): number[][] {
  if (match === 'groups') return [sideSteps(grid)];
  const down = grid.width + 1;
  const steps = { horizontal: [1], vertical: [down], diagonal: [down + 1, down - 1] };
  return directions.flatMap((direction) => steps[direction]).map((step) => [step, -step]);
}

/** Its `colours` start as the grid's, and its user changes them to try things out. */
export function createProbe(grid: Grid, rules: Rules) {
  const colours = grid.cells.map((kind) => colourOf(rules, kind));
  const first = firstInPlay(grid, rules);
  const ways = waysOf(grid, rules);
  const visitedIn = new Float64Array(colours.length);
  let searches = 0;

  /** The start, and the cells in play that `steps` lead to through cells that pass the test: `most` at most. */
  function spread(start: number, steps: readonly number[], most: number, passes: (at: number) => boolean): number[] {
    const found = [start];
    searches++;
    visitedIn[start] = searches;
    for (const at of found) {
      for (const step of steps) {
        const next = at + step;
        if (found.length === most) return found;
        if (next < first || visitedIn[next] === searches || !passes(next)) continue;
        visitedIn[next] = searches;
        found.push(next);
      }
    }
    return found;
  }

  function matchesAs(colour: number, start: number, steps: readonly number[]): boolean {
    const fits = (at: number) => colours[at] === colour || colours[at] === WILD;
    return spread(start, steps, rules.minimum, fits).length === rules.minimum;
  }

  /** A wild block may match as the colour of any block that it, or a wild one joined to it, is next to. */
  function coloursBeside(start: number, steps: readonly number[]): number[] {
    const wilds = spread(start, steps, Infinity, (at) => colours[at] === WILD);
    const beside = wilds.flatMap((at) => steps.map((step) => at + step)).filter((at) => at >= first && colours[at] > 0);
    return beside.map((at) => colours[at]);
  }

  function isMatched(at: number): boolean {
    if (at < first || colours[at] === NO_COLOUR) return false;
    if (colours[at] !== WILD) return ways.some((steps) => matchesAs(colours[at], at, steps));
    return ways.some((steps) => coloursBeside(at, steps).some((colour) => matchesAs(colour, at, steps)));
  }

  return { colours, ways, spread, isMatched };
}
