import { type Block, type Grid, indexOf } from './grid';
import type { Match } from './matches';

/** Joins the lines of one colour that share a block. Each match then has its blocks once, in reading order. */
export function mergeMatches(grid: Grid, lines: readonly Match[]): Match[] {
  const placeOf = ({ x, y }: Block) => indexOf(grid, x, y);
  const linesAt = grid.cells.map((): Match[] => []);
  for (const line of lines) {
    for (const block of line.cells) linesAt[placeOf(block)].push(line);
  }
  const unmerged = new Set(lines);
  const merged: Match[] = [];
  for (const first of unmerged) {
    unmerged.delete(first);
    const joined = [first];
    const blocks = new Map<number, Block>();
    for (const line of joined) {
      for (const block of line.cells) {
        if (blocks.has(placeOf(block))) continue;
        blocks.set(placeOf(block), block);
        for (const other of linesAt[placeOf(block)]) {
          if (other.kind !== first.kind || !unmerged.has(other)) continue;
          unmerged.delete(other);
          joined.push(other);
        }
      }
    }
    merged.push({ kind: first.kind, cells: [...blocks.values()].sort((a, b) => placeOf(a) - placeOf(b)) });
  }
  return merged;
}
