import type { Layout } from 'stepcade/maze';
import type { Build } from '../builds';
import type { Dice } from '../dice';

const WITH_HOUSE_AND_TUNNEL = `
###########
#o...P...o#
#.###-###.#
..#G   G#..
#.#######.#
#o.......o#
###########`;

const WITH_DEAD_ENDS = `
__%%%%%%%
%%%.o..1%
%P..%.%%%
%.%o%..2%
%%%%%%%%%`;

const WITHOUT_MONSTERS = `
######
#P..o#
######`;

export const DRAWN_MAZES = [WITH_HOUSE_AND_TUNNEL, WITH_DEAD_ENDS, WITHOUT_MONSTERS];

export const mazeSize = (dice: Dice) => ({
  width: dice.between(9, 30),
  height: dice.between(9, 24),
  monsters: dice.between(1, 6),
});

export const generatedMaze = (dice: Dice, release: Build): Layout =>
  release.maze.generateMaze(dice.int(1000), mazeSize(dice));
