// Matching by colour. A board is turned into one of plain blocks, on which the plain search then runs.
import { blockAt, type Grid, indexOf, lastRow } from './grid';
import { findLines } from './lines';
import { findGroups, type Match } from './matches';
import type { Rules } from './options';
import { DEFAULTS } from './read-options';

export const NO_COLOUR = 0;
export const WILD = -1;

export function colourOf(rules: Rules, kind: number): number {
  const { colours, wild, holes, fixed, inert, fragile, joined } = rules;
  if (Object.hasOwn(colours, kind)) return colours[kind];
  if (wild.includes(kind)) return WILD;
  const neverMatches = holes.includes(kind) || fixed.includes(kind) || inert.includes(kind) || fragile.includes(kind);
  if (neverMatches) return NO_COLOUR;
  return kind in joined ? colourOf(rules, joined[kind].single) : kind;
}

const findMatches = (grid: Grid, rules: Rules, bottom: number) =>
  rules.match === 'lines' ? findLines(grid, rules, bottom) : findGroups(grid, rules);

/** An empty table of the caller's own takes the long way, to the same matches. Counting its keys would slow every wave. */
const isPlain = ({ colours, wild, holes, fixed, joined }: Rules) =>
  wild.length + holes.length + fixed.length === 0 && colours === DEFAULTS.colours && joined === DEFAULTS.joined;

/** The matches under any options, in the reading order of their first cells. No line may begin below `bottom`. */
export function findColourMatches(grid: Grid, rules: Rules, bottom = lastRow(grid)): Match[] {
  if (isPlain(rules)) return findMatches(grid, rules, bottom);
  const colours = grid.cells.map((kind) => colourOf(rules, kind));
  const matchesIn = (cells: number[]) => findMatches({ ...grid, cells }, { ...rules, inert: [], fragile: [] }, bottom);
  const found = colours.includes(WILD) ? withWilds(grid, colours, matchesIn) : matchesIn(colours);
  return found.map(({ kind, cells }) => ({ kind, cells: cells.map(({ x, y }) => blockAt(grid, indexOf(grid, x, y))) }));
}

/** A wild block can be in matches of several colours, so each colour has a search of its own. */
function withWilds(grid: Grid, colours: readonly number[], matchesIn: (cells: number[]) => Match[]): Match[] {
  const present = new Set(colours.filter((colour) => colour > 0));
  const found = [...present].flatMap((colour) => {
    const alone = colours.map((each) => (each === colour || each === WILD ? colour : NO_COLOUR));
    return matchesIn(alone).filter(({ cells }) => cells.some(({ x, y }) => colours[indexOf(grid, x, y)] === colour));
  });
  const start = ({ cells: [{ x, y }] }: Match) => indexOf(grid, x, y);
  return found.sort((a, b) => start(a) - start(b) || a.kind - b.kind);
}
