// Moves blocks, and keeps the way that each has come.

import type { Movement, Refill, Slide } from './gravity';
import { type Cell, cellAt, type Fall, type Grid } from './grid';
import type { Rules } from './options';

interface Track {
  readonly kind: number;
  readonly path: Cell[];
  readonly isNew: boolean;
}

export type Tracker = ReturnType<typeof createTracker>;

export function createTracker(grid: Grid, rules: Rules) {
  const { cells } = grid;
  /** By the index where each block now is. */
  const tracks = new Array<Track | undefined>(cells.length);
  const entered: Track[] = [];

  return {
    enter(at: number, kind: number): void {
      const track = { kind, path: [cellAt(grid, at)], isNew: true };
      cells[at] = kind;
      tracks[at] = track;
      entered.push(track);
    },
    move(from: number, to: number): void {
      const kind = cells[from];
      cells[to] = kind;
      cells[from] = 0;
      const track = tracks[from] ?? (rules.falls ? { kind, path: [cellAt(grid, from)], isNew: false } : null);
      if (!track) return;
      extend(track.path, cellAt(grid, to));
      tracks[from] = undefined;
      tracks[to] = track;
    },
    report(): Movement {
      const moved = tracks.flatMap((track) => (track && !track.isNew ? [restOf(track)] : []));
      moved.sort((a, b) => a.x - b.x || b.y - a.y);
      const isFall = ({ x, path }: Slide) => path.every((cell) => cell.x === x);
      return {
        ...(rules.falls && { falls: moved.filter(isFall).map(fallOf) }),
        ...(rules.falls && rules.slide && { slides: moved.filter((block) => !isFall(block)) }),
        ...(rules.refill && { refills: entered.map(restOf) }),
      };
    },
  };
}

/** A step that goes on the same way lengthens the last leg, so a path holds only its turns. */
function extend(path: Cell[], to: Cell): void {
  const last = path[path.length - 1];
  const before = path.at(-2);
  if (before && Math.sign(to.x - last.x) === Math.sign(last.x - before.x)) path.pop();
  path.push(to);
}

function restOf({ kind, path }: Track): Slide & Refill {
  const { x, y } = path[path.length - 1];
  return { x, y, kind, path };
}

const fallOf = ({ x, y, kind, path }: Slide): Fall => ({ x, from: path[0].y, to: y, kind });
