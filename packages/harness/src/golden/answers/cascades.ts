import { type CascadeOptions, dealBoard, findSwaps, resolveCascade, type Swap } from '@stepcade/columns';
import { diceFor } from './dice';

const GEMS = [1, 2, 3, 4];
const [CRATE, WILD, HOLE, STONE, STRIPED] = [6, 7, 8, 9, 11];

const SHAPE = [
  [HOLE, 0, 0, 0, 0, HOLE],
  [0, 0, 0, 0, 0, 0],
  [0, STONE, 0, HOLE, 0, 0],
  [0, 0, 0, 0, CRATE, 0],
  [0, 0, WILD, 0, 0, STRIPED],
  [0, 0, 0, 0, 0, 0],
];

const LEVEL: CascadeOptions = {
  holes: [HOLE],
  fixed: [STONE, CRATE],
  fragile: [CRATE],
  wild: [WILD],
  colours: { [STRIPED]: 1 },
  falls: true,
};

/** A long match leaves a striped gem, and clears the cell above its first. */
const onWave: CascadeOptions['onWave'] = ({ matches }) => {
  const firsts = matches.filter(({ cells }) => cells.length > 3).map(({ cells }) => cells[0]);
  return {
    spawn: firsts.map(({ x, y }) => ({ x, y, kind: STRIPED })),
    clear: firsts.filter(({ y }) => y > 0).map(({ x, y }) => ({ x, y: y - 1 })),
  };
};

const VARIANTS: readonly CascadeOptions[] = [
  { directions: ['horizontal', 'vertical'], slide: true, merge: true, onWave },
  { match: 'groups', minimum: 4 },
];

function swapped(board: readonly number[][], { from, to }: Swap): number[][] {
  const copy = board.map((row) => [...row]);
  copy[from.y][from.x] = board[to.y][to.x];
  copy[to.y][to.x] = board[from.y][from.x];
  return copy;
}

/** A level is dealt, and played for three swaps. The order in which `refill` is asked shows in the boards. */
export const cascades = () =>
  VARIANTS.flatMap((variant, index) => {
    const dice = diceFor(`cascade ${index}`);
    const options = { ...LEVEL, ...variant, refill: () => dice.pick(GEMS) };
    let board = dealBoard(SHAPE, GEMS, dice, options);
    const answers: unknown[] = [board];
    for (let move = 0; move < 3; move++) {
      if (findSwaps(board, options).length === 0) board = dealBoard(SHAPE, GEMS, dice, options);
      const swaps = findSwaps(board, options);
      const cascade = resolveCascade(swapped(board, dice.pick(swaps)), options);
      board = cascade.board;
      answers.push(swaps, ...cascade.waves, board);
    }
    return answers;
  });
