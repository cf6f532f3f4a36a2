// The game for a learner: key by key, or placement by placement.
import type { BuiltInTask } from '@stepcade/core';
import { type Numbers, type Reader, tooLarge } from '@stepcade/core/internal';
import { survey, surveyedAfter } from './bots/survey';
import type { Place, TetrominoAction } from './model/actions';
import { fits, flip, lowestBit, type Rows, withoutLowestBit } from './model/stack';
import type { Piece, Playing, State } from './model/state';
import { type Orientation, type Shape, shapeOf, type Well, wellOf } from './model/well';
import { visibleRows } from './rules/collision';
import { canBuffer } from './rules/delay';
import { holdRefusal } from './rules/hold';
import { topsOut } from './rules/locking';
import { outlookOfState } from './rules/place';
import { kickFor, TURNS } from './rules/rotation';
import { listPlacements, type Outlook } from './search/placements';

const KEYS: readonly TetrominoAction[] = [
  { type: 'move', direction: 'left' },
  { type: 'move', direction: 'right' },
  ...TURNS.map((direction) => ({ type: 'rotate', direction }) as const),
  { type: 'softDrop' },
  { type: 'hardDrop' },
  { type: 'hold' },
];

const TICK: TetrominoAction = { type: 'tick' };

/** Index 0 presses nothing. */
const PRESSES = [[TICK], ...KEYS.map((key) => [key, TICK])];

const BLOCK = 1;
const PIECE = 2;
/** The piece's shape, x, y and rotation, and the held shape. */
const FIGURES = 5;
/** Added to x and y, which may be negative. */
const OFFSET = 64;

/** In the order of `PRESSES`, but for the hold. */
function maskKeys(well: Well, rows: Rows, piece: Piece, shape: Shape, mask: Uint8Array): void {
  const { softDrop, softDropLocks, hardDrop } = well.rules;
  const { x, y, rotation } = piece;
  const orientation = shape.orientations[rotation];
  const isStill = shape.orientations.length === 1;
  mask[1] = fits(well, rows, orientation, x - 1, y) ? 1 : 0;
  mask[2] = fits(well, rows, orientation, x + 1, y) ? 1 : 0;
  mask[3] = isStill || kickFor(well, rows, shape, piece, 'cw') ? 1 : 0;
  mask[4] = isStill || kickFor(well, rows, shape, piece, 'ccw') ? 1 : 0;
  mask[5] = shape.flips && (isStill || kickFor(well, rows, shape, piece, '180')) ? 1 : 0;
  mask[6] = softDrop && (softDropLocks || fits(well, rows, orientation, x, y + 1)) ? 1 : 0;
  mask[7] = hardDrop === false ? 0 : 1;
}

function drawStack(well: Well, rows: Rows, numbers: Numbers): void {
  numbers.fill(0, 0, well.width * well.height);
  for (let row = 0; row < Math.min(rows.length, well.height); row++) {
    const start = flip(well, row) * well.width;
    for (let bits = rows[row]; bits !== 0; bits = withoutLowestBit(bits)) numbers[start + lowestBit(bits)] = BLOCK;
  }
}

function drawPiece(
  { width }: Well,
  { cells }: Orientation,
  x: number,
  y: number,
  numbers: Numbers,
  mark: number,
): void {
  for (let at = 0; at < cells.length; at++) {
    const cell = cells[at];
    if (y + cell.y >= 0) numbers[(y + cell.y) * width + x + cell.x] = mark;
  }
}

function openKeys({ config }: State): Reader<State> {
  const well = wellOf(config);
  const cells = well.width * well.height;
  const numberByCode = new Uint8Array(128);
  for (const [at, { letter }] of well.shapes.entries()) numberByCode[letter.charCodeAt(0)] = at + 1;
  const numberOf = (letters: string, at = 0) => (at < letters.length ? numberByCode[letters.charCodeAt(at)] : 0);

  return {
    Numbers: Uint8Array,
    size: cells + FIGURES + well.rules.previews,
    actionCount: PRESSES.length,
    lens(numbers, mask) {
      // Most keys change little, so only that is drawn again.
      let drawnRows: Rows | null = null;
      let drawnNext: string | null = null;
      let drawnAs: Orientation | null = null;
      let drawnX = 0;
      let drawnY = 0;
      mask[0] = 1;

      function rubOut(rows: Rows): void {
        if (rows !== drawnRows) {
          drawStack(well, rows, numbers);
          drawnRows = rows;
        } else if (drawnAs) {
          drawPiece(well, drawnAs, drawnX, drawnY, numbers, 0);
        }
        drawnAs = null;
      }

      function showPiece(rows: Rows, piece: Piece | null): void {
        if (!piece) {
          rubOut(rows);
          numbers.fill(0, cells, cells + 4);
          mask.fill(0, 1);
          for (const [at, turn] of TURNS.entries()) mask[3 + at] = Number(canBuffer(well, turn));
          return;
        }
        const shape = shapeOf(well, piece.shape);
        const orientation = shape.orientations[piece.rotation];
        if (rows === drawnRows && orientation === drawnAs && piece.x === drawnX && piece.y === drawnY) return;
        rubOut(rows);
        drawnAs = orientation;
        drawnX = piece.x;
        drawnY = piece.y;
        drawPiece(well, orientation, piece.x, piece.y, numbers, PIECE);
        numbers[cells] = numberOf(piece.shape);
        numbers[cells + 1] = piece.x + OFFSET;
        numbers[cells + 2] = piece.y + OFFSET;
        numbers[cells + 3] = piece.rotation;
        maskKeys(well, rows, piece, shape, mask);
      }

      return {
        actionsFor: (index) => PRESSES[index],
        write(state) {
          const { piece, table } = state;
          showPiece(visibleRows(well, state), piece);
          numbers[cells + 4] = table.hold === null ? 0 : numberOf(table.hold);
          mask[8] = holdRefusal(well, state) === null ? 1 : 0;
          const next = table.showNext ? table.queue : '';
          if (next === drawnNext) return;
          for (let at = 0; at < well.rules.previews; at++) numbers[cells + FIGURES + at] = numberOf(next, at);
          drawnNext = next;
        },
      };
    },
  };
}

/** The eight features that `bcts` weighs, and whether the placement tops out. */
const FEATURES = 9;

/** A piece that only drops straight has a place for each column and rotation. With tucks and spins there is no known bound. */
function usualSlots({ width, rules }: Well): number {
  return 4 * width * (rules.hold ? 2 : 1) * (rules.softDrop || rules.kicks.length > 0 ? 2 : 1);
}

function writeFeatures({ well, rows, piece, swap }: Outlook, places: readonly Place[], numbers: Numbers): void {
  survey(well, rows);
  for (let slot = 0, at = 0; slot < places.length; slot++, at += FEATURES) {
    const { x, y, rotation, hold } = places[slot];
    const orientation = shapeOf(well, (hold && swap) || piece.shape).orientations[rotation];
    const features = surveyedAfter(well, rows, orientation, x, y);
    numbers[at] = features.landingHeight;
    numbers[at + 1] = features.erodedCells;
    numbers[at + 2] = features.rowTransitions;
    numbers[at + 3] = features.columnTransitions;
    numbers[at + 4] = features.holes;
    numbers[at + 5] = features.wells;
    numbers[at + 6] = features.holeDepth;
    numbers[at + 7] = features.rowsWithHoles;
    numbers[at + 8] = topsOut(well, orientation, y, features.stackHeight) ? 1 : 0;
  }
}

function openPlacements({ config }: State, chosen: number | undefined): Reader<State> {
  const well = wellOf(config);
  const slots = chosen ?? usualSlots(well);
  return {
    Numbers: Float32Array,
    size: slots * FEATURES,
    actionCount: slots,
    lens(numbers, mask) {
      let places: readonly Place[] = [];
      return {
        actionsFor: (index) => [places[index]],
        write(state) {
          const outlook = state.piece && outlookOfState(well, state as Playing);
          const found = outlook ? listPlacements(outlook) : [];
          if (found.length > slots) {
            tooLarge(
              `A piece has ${found.length} placements, and there are ${slots} slots. Raise the option slots`,
              'slots',
            );
          }
          if (outlook) writeFeatures(outlook, found, numbers);
          numbers.fill(0, found.length * FEATURES, places.length * FEATURES);
          mask.fill(1, 0, found.length).fill(0, found.length);
          places = found;
        },
      };
    },
  };
}

export const tasks: Record<'keys' | 'placements', BuiltInTask> = {
  keys: { open: openKeys },
  placements: { open: openPlacements },
};
