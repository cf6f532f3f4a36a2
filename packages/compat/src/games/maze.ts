import type { Brain, MazeAction, MazeEvent, MazeOptions, MazeState, MazeView, Temper } from 'stepcade/maze';
import type { Build } from '../builds';
import type { Dice } from '../dice';
import type { Game } from './game';
import { DRAWN_MAZES, generatedMaze } from './maze-layouts';

export const BRAINS = ['bumbler', 'hunter', 'wanderer', 'chaser', 'ambusher', 'flanker', 'shy'] as const;
export const DIRECTIONS = ['up', 'left', 'down', 'right'] as const;

export const temper = (dice: Dice): Partial<Temper> =>
  dice.someOf({
    bumbleOneIn: dice.between(1, 5),
    ambushAhead: dice.int(7),
    flankAhead: dice.int(5),
    shyWithin: dice.int(12),
  });

function mazeOptions(dice: Dice, release: Build): MazeOptions {
  return {
    ...dice.pick([{}, { layout: generatedMaze(dice, release) }, { layout: dice.pick(DRAWN_MAZES) }]),
    brains: dice.list(dice.between(1, 4), () => dice.pick(BRAINS)),
    schedule: dice.pick([false, true, [1, 2, 1]]),
    demo: dice.oneIn(10),
    ...dice.someOf({
      arcadeQuirk: true,
      lives: dice.between(1, 5),
      level: dice.between(1, 25),
      speeds: dice.someOf({ eater: 400, monster: dice.between(50, 500), edible: 30, eaten: 500 }),
      speedUp: { percent: dice.int(40), mostPercent: dice.between(100, 300) },
      edible: { ticks: dice.between(30, 200), fewerEachLevel: 7, fewest: 20, blinkPart: dice.between(1, 4) },
      points: { candy: dice.int(9), superCandy: 13, monsters: [7, 70], extraLife: dice.between(20, 200) },
      openingTicks: dice.int(10),
      homeTicks: dice.between(1, 30),
      leavingMoves: dice.int(9),
      temper: temper(dice),
    }),
  };
}

type MazeGame = Game<MazeOptions, MazeState, MazeAction, MazeEvent, MazeView>;

const withBuiltInBrains: MazeGame = {
  name: 'maze',
  typePrefix: 'Maze',
  games: 45,
  length: 300,
  customOptions: { brains: ['hunter', 'shy'], schedule: true },
  engine: (build) => build.maze.maze,
  bots: ({ maze: { survivor, greedy, random } }) => ({ survivor, greedy, random }),
  options: mazeOptions,
  stray: (dice) =>
    dice.pick<MazeAction>([
      { type: 'steer', direction: dice.pick(DIRECTIONS) },
      { type: 'tick' },
      { type: 'tick', n: dice.pick([4, 17, 90]) },
    ]),
};

/** Its choice depends on its memory and on its random stream, so that losing either shows. */
const counter: Brain = ({ exits }, memory, random) => {
  const [junctions] = (memory ?? [0]) as readonly number[];
  const exit = exits[(junctions + random.int(2)) % exits.length];
  return { direction: exit.direction, memory: [junctions + 1] };
};

const withOwnBrain: MazeGame = {
  ...withBuiltInBrains,
  games: 9,
  engine: (build) => build.maze.createMaze({ brains: { counter } }),
  options: (dice, release) => ({ ...mazeOptions(dice, release), brains: ['counter', dice.pick(BRAINS)] }),
};

export const maze: MazeGame = { ...withBuiltInBrains, variant: withOwnBrain };
