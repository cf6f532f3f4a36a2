import type { TetrominoOptions, TetrominoView } from 'stepcade/tetromino';
import type { Build } from '../builds';
import type { Dice } from '../dice';
import { boardOf, queueOf, tetrominoOptions } from '../games/tetromino-options';
import { probe } from './probe';

interface Position {
  readonly seed: number;
  readonly options: TetrominoOptions;
  /** Each picks one of the placements, so that the stack is ragged. */
  readonly choices: readonly number[];
}

const position = (dice: Dice, options: TetrominoOptions): Position => ({
  seed: dice.int(256),
  options,
  choices: dice.list(dice.int(8), () => dice.int(1000)),
});

function viewAt(build: Build, { seed, options, choices }: Position): TetrominoView {
  const { tetromino, placements } = build.tetromino;
  let state = tetromino.init(seed, options);
  for (const choice of choices) {
    const places = placements(tetromino.view(state));
    if (places.length > 0) state = tetromino.step(state, places[choice % places.length]).state;
  }
  return tetromino.view(state);
}

export const tetrominoProbes = [
  probe({
    name: 'placements, cellsOf and pathTo',
    runs: 25,
    input: (dice) => position(dice, tetrominoOptions(dice)),
    call(build, input) {
      const { placements, cellsOf, pathTo } = build.tetromino;
      const view = viewAt(build, input);
      return {
        placements: placements(view).map((place) => ({
          place,
          cellsOf: cellsOf(view, place),
          pathTo: pathTo(view, place),
        })),
        pathToMidAir: pathTo(view, { type: 'place', x: 1, y: 1, rotation: 0 }),
      };
    },
  }),
  probe({
    name: 'perft',
    runs: 40,
    input: (dice) => ({ queue: queueOf(dice, dice.int(4)), board: boardOf(dice, 10) }),
    call: ({ tetromino }, { queue, board }) => tetromino.perft(queue, board),
  }),
  probe({
    name: 'toFumen and fromFumen',
    runs: 60,
    input: (dice) => position(dice, { ...tetrominoOptions(dice), width: 10 }),
    call(build, input) {
      const text = build.fumen.toFumen(viewAt(build, input));
      return { toFumen: text, fromFumen: build.fumen.fromFumen(text) };
    },
  }),
];
