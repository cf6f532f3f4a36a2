import { fits } from '../../model/stack';
import type { TetrominoView } from '../../model/view';
import type { Shape, Well } from '../../model/well';
import { shapeOf } from '../../model/well';
import { enteringPiece } from '../../rules/entry';
import type { Clear } from '../../rules/scoring';
import type { Outlook } from '../../search/placements';
import { MOST_ROWS } from './columns';

/** What a match adds to the planner's own view. */
export interface Contest {
  /** The rows of garbage that wait to rise. */
  readonly waiting: number;
  /** The most that rise after one piece. */
  readonly mostRising: number;
  /** The rows that a clear sends. */
  attackOf(clear: Clear): number;
}

/** All that stays the same throughout one search. */
export interface Setting extends Contest {
  readonly well: Well;
  /** The piece in play, and then the preview. */
  readonly queue: readonly Shape[];
  /** For each place in the queue, and its end, the Ts from there on. */
  readonly tsFrom: readonly number[];
  /** The height that the stack must stay under. */
  readonly room: number;
  /** Whether a T can spin into a slot, and whether it can be kicked down into one. */
  readonly spins: boolean;
  readonly kicks: boolean;
  /** How far a piece falls before the planner is asked about it. */
  readonly fall: number;
  readonly scratch: Int32Array;
}

/** Leaves a mask room for a piece on top of the stack. */
export const MOST_ROOM = MOST_ROWS - 6;

export function settingOf(view: TetrominoView, outlook: Outlook, contest: Contest): Setting {
  const { well, piece } = outlook;
  const queue = [piece.shape, ...view.next].map((letter) => shapeOf(well, letter));
  const t = well.shapes.find(({ stems }) => stems);
  const tsFrom = [...queue.keys(), queue.length].map((from) => queue.slice(from).filter(({ stems }) => stems).length);
  return {
    waiting: contest.waiting,
    mostRising: contest.mostRising,
    attackOf: contest.attackOf,
    well,
    queue,
    tsFrom,
    room: Math.min(well.height, MOST_ROOM),
    spins: t !== undefined && well.rules.softDrop,
    kicks: t !== undefined && t.kickDown >= 2,
    fall: fallOf(outlook),
    scratch: new Int32Array(well.width),
  };
}

/** At a high level a piece is down on the stack at once, and cannot climb. Those to come will fare as this one has. */
function fallOf({ well, rows, piece }: Outlook): number {
  const fallen = piece.y - (enteringPiece(well, rows, piece.shape)?.y ?? piece.y);
  if (fallen <= 0) return 0;
  const falls = fits(well, rows, shapeOf(well, piece.shape).orientations[piece.rotation], piece.x, piece.y + 1);
  return falls ? fallen : well.height;
}
