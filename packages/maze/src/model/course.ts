import { derivedFrom } from '@stepcade/core/internal';
import type { Brain } from '../brains/built-in';
import { type Board, boardOf, indexOf } from '../paths/board';
import { distancesTo } from '../paths/distances';
import type { Config } from './options';

/** All that the rules look up and that never changes in a game. */
export interface Course extends Board {
  readonly start: number;
  readonly homes: readonly number[];
  /** Each monster's. */
  readonly brains: readonly Brain[];
  /** Moves to the eater's start, through doors. */
  readonly toStart: Uint16Array;
  /** The same without doors, so it is unreachable from behind one. */
  readonly toStartInTheOpen: Uint16Array;
}

export const courseFinder = (brains: ReadonlyMap<string, Brain>, parseConfig: (input: unknown) => Config) =>
  derivedFrom((config: Config): Course => {
    // Read again, since the state may be from an engine with other brains.
    const { layout, brains: names, demo } = parseConfig(config);
    const board = boardOf(layout);
    const start = indexOf(layout, layout.eater);
    return {
      layout,
      points: board.points,
      open: board.open,
      throughDoors: board.throughDoors,
      candies: board.candies,
      candyAt: board.candyAt,
      start,
      homes: layout.monsters.map((home) => indexOf(layout, home)),
      brains: layout.monsters.map((_, index) => brains.get(demo ? 'wanderer' : names[index % names.length]) as Brain),
      toStart: distancesTo(board.throughDoors, start),
      toStartInTheOpen: distancesTo(board.open, start),
    };
  });
