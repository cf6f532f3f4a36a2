import { fits } from '../../model/stack';
import type { TetrominoView } from '../../model/view';
import { type Shape, shapeOf, type Well } from '../../model/well';
import { enteringPiece } from '../../rules/entry';
import type { Clear } from '../../rules/scoring';
import type { Outlook } from '../../search/placements';
import { type Columns, MOST_ROWS } from '../columns';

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
  /** How many plans are kept after each placement. */
  readonly beamWidth: number;
  /** The piece in play, and then the preview. */
  readonly queue: readonly Shape[];
  /** For each place in the queue, and for its end, the Ts from there on. */
  readonly tsFrom: readonly number[];
  /** The straight shape, if there is one. */
  readonly i: Shape | null;
  /** Its last place in the queue, or -1. */
  readonly lastI: number;
  /** The height that the stack must stay under. */
  readonly room: number;
  /** Whether a T can spin into a slot. */
  readonly spins: boolean;
  /** Whether it can be kicked down into one. */
  readonly kicks: boolean;
  /** How far a piece falls before the planner is asked about it. */
  readonly fall: number;
  /** A stack to work on. */
  readonly scratch: Columns;
}

/** Leaves a mask room for a piece on top of the stack. */
export const MOST_ROOM = MOST_ROWS - 6;

const LONGEST_PLAN = 6;
const BEAM_WIDTH = 50;
const USUAL_WIDTH = 10;

export function settingOf(view: TetrominoView, outlook: Outlook, contest: Contest): Setting {
  const { well, piece } = outlook;
  const queue = [piece.shape, ...view.next].slice(0, LONGEST_PLAN).map((letter) => shapeOf(well, letter));
  const t = well.shapes.find(({ stems }) => stems);
  const i = well.shapes.find(({ orientations }) => orientations.some(({ masks }) => masks.length === 4)) ?? null;
  const tsFrom = [...queue.keys(), queue.length].map((from) => queue.slice(from).filter(({ stems }) => stems).length);
  // A wider well has more placements, and each takes longer to judge.
  const narrowing = Math.min(1, USUAL_WIDTH / well.width);
  return {
    waiting: contest.waiting,
    mostRising: contest.mostRising,
    attackOf: contest.attackOf,
    well,
    beamWidth: Math.ceil(BEAM_WIDTH * narrowing * narrowing),
    queue,
    tsFrom,
    i,
    lastI: i ? queue.lastIndexOf(i) : -1,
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
