import { SRS_KICKS } from './kicks';
import type { Rules, Scoring, ShapeRule } from './rule-set';
import { NES_SHAPES, SHAPE_SETS, SRS_SHAPES } from './shapes';

export interface Preset {
  readonly height: number;
  readonly level: number;
  readonly showShadow: boolean;
  /** The shape sets that it can be played with, by name. */
  readonly sets: Readonly<Record<string, readonly ShapeRule[] | undefined>>;
  readonly rules: Omit<Rules, 'shapes'>;
}

const ONE_POINT_A_ROW: Scoring = {
  clears: [0, 1, 2, 3, 4, 5],
  spins: [0],
  miniSpins: [0],
  backToBackPercent: 100,
  combo: 0,
  perfectClears: [0],
  backToBackPerfectClear: 0,
  softDrop: 0,
  hardDrop: 0,
  dropsTimesLevel: false,
  bonus: false,
};

const egaint: Preset = {
  height: 24,
  level: 5,
  showShadow: false,
  sets: SHAPE_SETS,
  rules: {
    kicks: [],
    randomiser: 'uniform',
    previews: 1,
    hold: false,
    softDrop: true,
    entry: { y: 0, fall: false },
    extraRows: 20,
    topOut: 'afterClear',
    gravity: { unit: 'ticksPerRow', levels: [36, 33, 30, 26, 23, 20, 16, 13, 10, 7] },
    lockDelay: null,
    levels: { rows: 10, max: 10, counting: 'total' },
    tSpins: false,
    scoring: {
      ...ONE_POINT_A_ROW,
      clears: [0, 3, 8, 13, 18, 23], // 3 a row, and 2 more for each row after the first
      perfectClears: [0, 500],
      backToBackPerfectClear: 500,
      hardDrop: 1,
      dropsTimesLevel: true,
      bonus: true,
    },
  },
};

const guideline: Preset = {
  height: 20,
  level: 1,
  showShadow: true,
  sets: { classic: SRS_SHAPES },
  rules: {
    kicks: SRS_KICKS,
    randomiser: 'bag',
    previews: 5,
    hold: true,
    softDrop: true,
    entry: { y: -1, fall: true },
    extraRows: 20,
    topOut: 'wholePiece',
    gravity: {
      unit: 'subrowsPerTick',
      levels: [
        1092, 1377, 1768, 2311, 3075, 4169, 5759, 8107, 11634, 17026, 25416, 38709, 60169, 95483, 154742, 256187,
        433425, 749597, 1310720,
      ],
    },
    lockDelay: { ticks: 30, restarts: 15 },
    levels: { rows: 10, max: null, counting: 'fromStart' },
    tSpins: true,
    scoring: {
      clears: [0, 100, 300, 500, 800],
      spins: [400, 800, 1200, 1600],
      miniSpins: [100, 200, 400],
      backToBackPercent: 150,
      combo: 50,
      perfectClears: [0, 800, 1200, 1800, 2000],
      backToBackPerfectClear: 3200,
      softDrop: 1,
      hardDrop: 2,
      dropsTimesLevel: false,
      bonus: false,
    },
  },
};

const withoutValues = (shapes: readonly ShapeRule[]) => shapes.map(({ value: _, ...shape }) => shape);

const research: Preset = {
  height: 20,
  level: 1,
  showShadow: false,
  sets: Object.fromEntries(Object.entries(SHAPE_SETS).map(([name, shapes]) => [name, withoutValues(shapes)])),
  rules: {
    ...egaint.rules,
    previews: 0,
    softDrop: false,
    entry: { y: -3, fall: false }, // high enough for every shape to turn clear of a full stack
    topOut: 'beforeClear',
    gravity: null,
    levels: { rows: 10, max: 1, counting: 'total' },
    scoring: ONE_POINT_A_ROW,
  },
};

const nes: Preset = {
  height: 20,
  level: 0,
  showShadow: false,
  sets: { classic: NES_SHAPES },
  rules: {
    kicks: [],
    randomiser: 'nes',
    previews: 1,
    hold: false,
    softDrop: true,
    softDropLocks: true,
    hardDrop: false,
    shadow: false,
    entry: { y: 0, fall: false, shift: 1 },
    extraRows: 20,
    topOut: 'wholePiece', // no pivot rises above the well, so only a blocked entry ends the game
    gravity: {
      unit: 'ticksPerRow',
      levels: [48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1],
    },
    lockDelay: null,
    entryDelay: [10, 10, 12, 12, 12, 12, 14, 14, 14, 14, 16, 16, 16, 16, 18],
    clearDelay: 18,
    buffering: false,
    repeat: { delay: 16, interval: 6 },
    levels: {
      rows: 10,
      min: 0,
      max: null,
      counting: 'fromStart',
      firstGain: [
        10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 100, 100, 100, 100, 100, 100, 110, 120, 130, 140, 150, 160, 170, 180,
        190, 200, 200, 200, 200, 200,
      ],
    },
    tSpins: false,
    scoring: { ...ONE_POINT_A_ROW, clears: [0, 40, 100, 300, 1200], softDrop: 1, atNewLevel: true },
  },
};

export const PRESETS = { egaint, guideline, nes, research };
