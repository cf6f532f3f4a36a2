// What `onWave` adds to a wave.
import { describe, isPromise, isRecord } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import { type Block, type Board, blockAt, type Grid, indexOf } from './grid';
import type { Rules } from './options';
import { partFrom } from './pairs';
import { isKind } from './read-options';
import type { Wave } from './waves';

const failEffect = (path: string, problem: string) => fail('invalid-option', `onWave${path}`, problem);

const copies = (blocks: readonly Block[]) => blocks.map((block) => ({ ...block }));

/** So that `onWave` can use up its lists, as in following a chain, and leave the report whole. */
const copyOf = ({ cleared, matches }: Wave): Wave => ({
  cleared: copies(cleared),
  matches: matches.map(({ kind, cells }) => ({ kind, cells: copies(cells) })),
});

/** Asks `onWave` about a wave that has just been cleared from `board`, and clears and spawns what it says. */
export function withEffects(grid: Grid, rules: Rules, wave: Wave, board: Board): Wave {
  const effects: unknown = rules.onWave?.(copyOf(wave), board) ?? {};
  if (!isRecord(effects) || isPromise(effects))
    return failEffect('', `expected it to return { clear, spawn }, got ${describe(effects)}`);
  const { clear = [], spawn = [], ...others } = effects;
  for (const name of Object.keys(others)) failEffect(`.${name}`, 'unknown name; expected one of clear, spawn');

  const cleared = [...wave.cleared];
  for (const { x, y } of cellsIn(grid, clear, '.clear')) {
    const at = indexOf(grid, x, y);
    if (grid.cells[at] === 0 || rules.holes.includes(grid.cells[at]) || y < rules.hiddenRows) continue;
    cleared.push(blockAt(grid, at));
    grid.cells[at] = 0;
  }

  const newcomers = cellsIn(grid, spawn, '.spawn');
  const singles = partFrom(grid, rules, newcomers);
  const spawned = newcomers.map(({ x, y, kind }, index) => {
    const at = indexOf(grid, x, y);
    if (!isKind(kind) || rules.holes.includes(kind)) {
      failEffect(`.spawn[${index}].kind`, `expected the kind of a block, got ${describe(kind)}`);
    }
    if (rules.holes.includes(grid.cells[at])) failEffect(`.spawn[${index}]`, `x ${x}, y ${y} is a hole`);
    grid.cells[at] = kind;
    return blockAt(grid, at);
  });
  return { cleared, matches: wave.matches, spawned: [...singles, ...spawned] };
}

/** Checks that a list holds cells of the board. Their kinds are yet to be checked. */
function cellsIn({ width, height }: Grid, list: unknown, path: string): Block[] {
  if (!Array.isArray(list)) return failEffect(path, `expected a list of cells, got ${describe(list)}`);
  const isWithin = (value: number, size: number) => Number.isInteger(value) && value >= 0 && value < size;
  return Array.from(list, (cell, index) => {
    if (isWithin(cell?.x, width) && isWithin(cell?.y, height)) return cell;
    const problem = `expected a cell of the ${width} by ${height} board, got x ${describe(cell?.x)}, y ${describe(cell?.y)}`;
    return failEffect(`${path}[${index}]`, problem);
  });
}
