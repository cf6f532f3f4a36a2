import { resolveCascade } from '@stepcade/columns';
import { createGrid, findPath } from '@stepcade/maze';
import { cascades } from './cascades';
import { commands, duels } from './duels';
import { guards, paths } from './grids';
import { imagined } from './imagined';
import { layouts } from './layouts';

/** Joined blocks, the boards of waves, and a path that stops short. */
function parts() {
  const bottle = [
    [11, 22],
    [1, 0],
    [1, 0],
    [3, 0],
  ];
  const joined = { 11: { side: 'right', single: 1 }, 22: { side: 'left', single: 2 } } as const;
  const walled = createGrid({ width: 7, height: 5, cost: (x, y) => (x === 4 ? 0 : 1 + (y % 2)) });
  return [
    resolveCascade(bottle, { joined, boards: true, falls: true }),
    findPath(walled, { x: 0, y: 0 }, { x: 6, y: 3 }, { nearest: true }),
  ];
}

/** The answers that need no bot, and are quick enough to try on every mutant. */
export const RULE_ANSWERS = { cascades, commands, duels, guards, imagined, layouts, parts, paths };
