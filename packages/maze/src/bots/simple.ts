import type { Bot } from '@stepcade/core';
import type { MazeAction } from '../model/actions';
import type { MazeView } from '../model/view';
import { indexOf } from '../paths/board';
import { spread } from '../paths/distances';
import { headingsIn, onwardExits } from '../paths/headings';
import { driving } from './driving';

/** Takes any exit, and turns back only in a dead end. */
export const random: Bot<MazeView, MazeAction> = driving(({ board, eater, random: stream }) =>
  stream.pick(headingsIn(onwardExits(board.open.exits[eater.tile], eater.heading))),
);

/** Goes for the nearest candy, and never looks at a monster. */
export const greedy: Bot<MazeView, MazeAction> = driving(({ view, board, eater, exits }) => {
  const field = spread(
    board.open,
    view.candies.map((candy) => indexOf(board.layout, candy)),
  );
  const distance = (exit: number) => field[board.open.next[4 * eater.tile + exit]];
  return exits.reduce((best, exit) => (distance(exit) < distance(best) ? exit : best));
});
