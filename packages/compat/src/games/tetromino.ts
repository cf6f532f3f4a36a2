import type {
  TetrominoAction,
  TetrominoEvent,
  TetrominoOptions,
  TetrominoState,
  TetrominoView,
} from 'stepcade/tetromino';
import type { Game } from './game';
import { tetrominoOptions } from './tetromino-options';

export const tetromino: Game<TetrominoOptions, TetrominoState, TetrominoAction, TetrominoEvent, TetrominoView> = {
  name: 'tetromino',
  typePrefix: 'Tetromino',
  games: 100,
  length: 100,
  customOptions: { preset: 'guideline', level: 3 },
  engine: (build) => build.tetromino.tetromino,
  bots: ({ tetromino: { bcts, dellacherie, random, weightedBot } }) => ({
    bcts,
    dellacherie,
    random,
    weighted: weightedBot({ landingHeight: -1, holes: -3, erodedCells: 2 }),
  }),
  options: tetrominoOptions,
  stray(dice, { view, legal }) {
    const spins = legal.filter((action) => action.type === 'place' && action.spin);
    if (spins.length > 0 && dice.oneIn(2)) return dice.pick(spins);
    return dice.pick<TetrominoAction>([
      { type: 'move', direction: dice.pick(['left', 'right']) },
      { type: 'rotate', direction: dice.pick(['cw', 'ccw']) },
      { type: 'softDrop' },
      { type: 'hardDrop' },
      { type: 'hold' },
      { type: 'toggle', aid: dice.pick(['next', 'shadow']) },
      { type: 'garbage', rows: dice.between(1, 3), hole: dice.int(view.width) },
      { type: 'place', x: dice.int(view.width), y: dice.int(view.height), rotation: dice.int(4) },
      { type: 'tick' },
      { type: 'tick', n: dice.pick([7, 31, 200, 700]) },
    ]);
  },
};
