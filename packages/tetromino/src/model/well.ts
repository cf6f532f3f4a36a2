// The rules' drawings and kick tables, worked out once into the forms that collisions and searches read.
import { derivedFrom } from '@stepcade/core/kit';
import type { KickTable, Rules, ShapeRule } from './rule-set';
import { areEqual, padded } from './stack';

/**
 * A position in the well, from the top left of the visible board.
 *
 * @category Drawing
 */
export interface Cell {
  /** The column, from 0 at the left. */
  readonly x: number;
  /** The row, from 0 at the top. It is negative above the well. */
  readonly y: number;
}

/** One offset that a turn tries, with y down. */
export interface Kick extends Cell {
  /** It carries the piece 1 by 2, which makes a T-spin full. */
  readonly long: boolean;
}

/** A shape in one rotation. Everything is relative to the pivot. */
export interface Orientation {
  readonly cells: readonly Cell[];
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  /** Its rows from the bottom up, with its left edge at bit 0. */
  readonly masks: readonly number[];
  /** Its columns from the left, with its bottom edge at bit 0. */
  readonly strips: readonly number[];
  readonly cw: readonly Kick[];
  readonly ccw: readonly Kick[];
  /** Empty if the rules have no 180 turn for the shape. */
  readonly half: readonly Kick[];
}

export interface Shape {
  readonly letter: string;
  readonly value: number | null;
  /** Four, or one for a shape that does not turn. */
  readonly orientations: readonly Orientation[];
  /** Whether the rules have a 180 turn for it. */
  readonly flips: boolean;
  /** For each rotation, the first one that covers the same cells. */
  readonly forms: readonly number[];
  /** For each rotation, the others that cover the same cells and score better, since their pivot falls further. */
  readonly betterTwins: readonly (readonly number[])[];
  /** Where the stem points in each rotation, if this is a T and spins count. */
  readonly stems: readonly Cell[] | null;
  /** How far below the pivot it reaches in any rotation. */
  readonly depth: number;
  /** How many columns it sweeps in a full turn, or Infinity if a turn in open space would kick it. */
  readonly sweep: number;
  /** How far a kick can lift it. */
  readonly kickUp: number;
  /** How far a kick can lower it. */
  readonly kickDown: number;
}

/** A well's size and rules, and its shapes. */
export interface Well {
  readonly width: number;
  readonly height: number;
  readonly rules: Rules;
  readonly entryX: number;
  /** The y of the highest free row. */
  readonly ceiling: number;
  readonly shapes: readonly Shape[];
  /** By the letter's character code. */
  readonly byCode: readonly Shape[];
}

export const shapeOf = (well: Well, letter: string): Shape => well.byCode[letter.charCodeAt(0)];

export function cellsAt({ cells }: Orientation, x: number, y: number): Cell[] {
  const placed = new Array<Cell>(cells.length);
  for (let at = 0; at < cells.length; at++) placed[at] = { x: x + cells[at].x, y: y + cells[at].y };
  return placed;
}

const shapesOf = derivedFrom((rules: Rules) => {
  const shapes = rules.shapes.map((shape) => compileShape(shape, rules));
  const byCode = new Array<Shape>(128);
  for (const shape of shapes) byCode[shape.letter.charCodeAt(0)] = shape;
  return { shapes, byCode };
});

export function makeWell({ width, height, rules }: Pick<Well, 'width' | 'height' | 'rules'>): Well {
  const { shapes, byCode } = shapesOf(rules);
  const entryX = ((width - 1) >> 1) + (rules.entry.shift ?? 0);
  return { width, height, rules, entryX, ceiling: -rules.extraRows | 0, shapes, byCode };
}

export const wellOf = derivedFrom(makeWell);

function compileShape(shape: ShapeRule, rules: Rules): Shape {
  const { letter } = shape;
  const table = rules.kicks.find(({ shapes }) => shapes?.includes(letter)) ?? rules.kicks.find(({ shapes }) => !shapes);
  const orientations = rotationsOf(shape).map((cells, rotation) => orient(cells, rotation, table));
  const flips = table?.half !== undefined;
  const kickLists = orientations.flatMap(({ cw, ccw, half }) => (flips ? [cw, ccw, half] : [cw, ccw]));
  const turns = orientations.length > 1 ? kickLists : [];
  const most = (measure: (orientation: Orientation) => number) => Math.max(...orientations.map(measure));
  const forms = orientations.map(({ masks }) => orientations.findIndex((other) => areEqual(other.masks, masks)));
  const staysPut = turns.every(([first]) => first.x === 0 && first.y === 0);
  return {
    letter,
    value: shape.value ?? null,
    orientations,
    flips,
    forms,
    betterTwins: orientations.map((_, rotation) => betterTwinsOf(orientations, forms, rotation)),
    stems: rules.tSpins ? stemsOf(orientations) : null,
    depth: most(({ bottom }) => bottom),
    sweep: staysPut ? most(({ right }) => right) + most(({ left }) => -left) + 1 : Infinity,
    kickUp: Math.max(0, ...turns.flat().map(({ y }) => 0 - y)),
    kickDown: Math.max(0, ...turns.flat().map(({ y }) => y)),
  };
}

/** The cells of a drawing, relative to its pivot. */
function cellsIn(rows: readonly string[]): Cell[] {
  const drawn = rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === '.' ? [] : [{ x, y, mark }])));
  const middle = (rows.length - 1) >> 1;
  const pivot = drawn.find(({ mark }) => mark === '@') ?? { x: middle, y: middle };
  return drawn.map(({ x, y }) => ({ x: x - pivot.x, y: y - pivot.y }));
}

function rotationsOf({ rows, turns = true, turned }: ShapeRule): Cell[][] {
  if (turned) return [rows, turned, rows, turned].map(cellsIn);
  // A box of even size has its centre half a cell right of and below the cell that stands in for its pivot.
  const offCentre = rows.join('').includes('@') ? 0 : (rows.length - 1) % 2;
  const rotations = [cellsIn(rows)];
  while (turns && rotations.length < 4) {
    rotations.push(rotations[rotations.length - 1].map(({ x, y }) => ({ x: offCentre - y, y: x })));
  }
  return rotations;
}

function orient(unsorted: Cell[], rotation: number, table: KickTable | undefined): Orientation {
  const cells = [...unsorted].sort((a, b) => a.y - b.y || a.x - b.x);
  const left = Math.min(...cells.map(({ x }) => x));
  const right = Math.max(...cells.map(({ x }) => x));
  const top = cells[0].y;
  const bottom = cells[cells.length - 1].y;
  const masks = padded([], bottom - top + 1);
  const strips = padded([], right - left + 1);
  for (const { x, y } of cells) {
    masks[bottom - y] |= 1 << (x - left);
    strips[x - left] |= 1 << (bottom - y);
  }
  const cw = table?.cw[rotation] ?? [[0, 0]];
  const ccw = table?.ccw?.[rotation] ?? table?.cw[(rotation + 3) % 4].map(([x, y]) => [-x, -y]) ?? cw;
  const half = table?.half?.[rotation] ?? [];
  return {
    cells,
    left,
    right,
    top,
    bottom,
    masks,
    strips,
    cw: cw.map(toKick),
    ccw: ccw.map(toKick),
    half: half.map(toKick),
  };
}

const toKick = ([x, up]: readonly number[]): Kick => ({
  x: x | 0,
  y: -up | 0,
  long: Math.abs(x) === 1 && Math.abs(up) === 2,
});

function betterTwinsOf(orientations: readonly Orientation[], forms: readonly number[], rotation: number): number[] {
  const { bottom } = orientations[rotation];
  return orientations.flatMap((other, index) => {
    const isBetter = other.bottom < bottom || (other.bottom === bottom && index < rotation);
    return isBetter && forms[index] === forms[rotation] ? [index] : [];
  });
}

/** A T is the pivot and three of its four neighbours. Two of those cancel out, which leaves the stem. */
function stemsOf(orientations: readonly Orientation[]): Cell[] | null {
  const stepsFromPivot = ({ x, y }: Cell) => Math.abs(x) + Math.abs(y);
  const isT = ({ cells }: Orientation) => areEqual(cells.map(stepsFromPivot).sort(), [0, 1, 1, 1]);
  if (orientations.length < 4 || !orientations.every(isT)) return null;
  return orientations.map(({ cells }) => cells.reduce((sum, cell) => ({ x: sum.x + cell.x, y: sum.y + cell.y })));
}
