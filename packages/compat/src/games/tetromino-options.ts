import type { KickTable, RuleOverrides, Scoring, ShapeRule, TetrominoOptions } from 'stepcade/tetromino';
import type { Dice } from '../dice';

const LETTERS = [...'ITOZSLJ'];

const OWN_SHAPES: readonly ShapeRule[] = [
  { letter: 'T', rows: ['.#.', '#@#'], value: 4 },
  { letter: 'V', rows: ['#.', '##'] },
  { letter: 'D', rows: ['@#'], turns: false },
  { letter: 'U', rows: ['#.#', '#@#'], value: 9 },
];

/** Random play seldom spins or clears four rows twice running. */
const SET_PIECES: readonly TetrominoOptions[] = [
  { preset: 'guideline', board: ['####......', '###...####', '####.#####'], queue: 'TT' },
  { preset: 'guideline', board: ['.#########'], queue: 'TT' },
  { preset: 'guideline', board: Array(8).fill('#########.'), queue: 'II' },
];

export const queueOf = (dice: Dice, length: number): string => dice.list(length, () => dice.pick(LETTERS)).join('');

export function boardOf(dice: Dice, width: number): string[] {
  return dice.list(dice.between(1, 4), () => {
    const cells = dice.list(width, () => dice.pick([...'###TI.']));
    cells[dice.int(width)] = '.';
    return cells.join('');
  });
}

function kickTable(dice: Dice): KickTable {
  const offset = () => [dice.between(-2, 2), dice.between(-2, 2)];
  const turns = () => dice.list(4, () => [[0, 0], ...dice.list(dice.int(4), offset)]);
  return { cw: turns(), ...dice.someOf({ ccw: turns(), shapes: 'TL' }) };
}

function scoring(dice: Dice): Partial<Scoring> {
  const byRows = () => dice.list(dice.between(1, 5), () => dice.int(900));
  return dice.someOf({
    clears: byRows(),
    spins: byRows(),
    miniSpins: byRows(),
    perfectClears: byRows(),
    backToBackPercent: dice.int(300),
    backToBackPerfectClear: dice.int(5000),
    combo: dice.int(100),
    softDrop: dice.int(5),
    hardDrop: dice.int(5),
    dropsTimesLevel: dice.oneIn(2),
    bonus: dice.oneIn(2),
  });
}

function rules(dice: Dice): RuleOverrides {
  return dice.someOf<RuleOverrides>({
    shapes: OWN_SHAPES,
    kicks: [kickTable(dice)],
    randomiser: dice.pick(['uniform', 'bag']),
    previews: dice.int(7),
    hold: dice.oneIn(2),
    softDrop: dice.oneIn(2),
    entry: { y: dice.between(-2, 2), fall: dice.oneIn(2) },
    extraRows: dice.between(2, 20),
    topOut: dice.pick(['beforeClear', 'afterClear', 'wholePiece']),
    gravity: dice.pick([
      null,
      { unit: 'ticksPerRow', levels: [9, 3, 1] },
      { unit: 'subrowsPerTick', levels: [40_000] },
    ]),
    lockDelay: dice.pick([null, { ticks: dice.between(1, 40), restarts: dice.int(5) }]),
    levels: { rows: dice.between(1, 5), max: dice.pick([null, 12]), counting: dice.pick(['total', 'fromStart']) },
    tSpins: dice.oneIn(2),
    scoring: scoring(dice),
  });
}

export function tetrominoOptions(dice: Dice): TetrominoOptions {
  if (dice.oneIn(10)) return dice.pick(SET_PIECES);
  const preset = dice.pick(['egaint', 'guideline', 'research'] as const);
  const width = dice.pick([4, 5, 6, 8, 10, 10, 10, 17, 30]);
  const start = dice.pick<TetrominoOptions>([
    {},
    { initialHeight: dice.between(1, 8), hidden: dice.oneIn(2) },
    { board: boardOf(dice, width), queue: queueOf(dice, 5), ...dice.someOf({ hold: queueOf(dice, 1) }) },
  ]);
  const usesOtherShapes = preset !== 'guideline' && dice.oneIn(2);
  return {
    preset,
    width,
    ...start,
    ...(usesOtherShapes && { shapes: dice.pick(['easy', 'medium', 'hard'] as const) }),
    ...(dice.oneIn(2) && { rules: rules(dice) }),
    ...dice.someOf({
      height: dice.between(6, 30),
      level: preset === 'research' ? 1 : dice.between(1, preset === 'egaint' ? 10 : 20),
      showNext: dice.oneIn(2),
      showShadow: dice.oneIn(2),
      garbage: true,
    }),
  };
}
