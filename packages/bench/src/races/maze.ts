import assert from 'node:assert/strict';
import { generateMaze, type Layout, type MazeAction, maze, shortestPath, type Tile } from 'stepcade/maze';
import { dice, type Runners, times } from '../measure';
import { peer } from '../peers';

interface PacmanState {
  stepTime: number;
  lost: boolean;
}

interface ReactPacman {
  newPacman(): PacmanState;
  pacman: {
    changeDirection(state: PacmanState, options: { direction: number }): PacmanState;
    animate(state: PacmanState, options: { time: number }): PacmanState;
  };
}

type Ndarray = (cells: number[], shape: number[]) => object;
type PathFinder = (grid: object) => {
  search(fromY: number, fromX: number, toY: number, toX: number, path: number[]): number;
};

/** In the order in which react-pacman numbers them. */
const DIRECTIONS = ['right', 'up', 'left', 'down'] as const;

/** One tick a step, a random steer every 16, and a new game when one is lost. No opening pause pads the count. */
export function ticks(): Runners {
  const random = dice();
  const turns = times(500, () => random.int(4));
  const steers = DIRECTIONS.map((direction): MazeAction => ({ type: 'steer', direction }));
  const config = maze.parseConfig({ openingTicks: 0 });
  const tick: MazeAction = { type: 'tick' };
  const { pacman, newPacman } = peer<ReactPacman>();
  let seed = 0;
  return {
    stepcade() {
      let state = maze.init(seed++, config);
      for (const turn of turns) {
        state = maze.step(state, steers[turn]).state;
        for (let count = 0; count < 16; count++) {
          state = maze.step(state, tick).state;
          if (maze.status(state).over) state = maze.init(seed++, config);
        }
      }
      return 16 * turns.length;
    },
    'react-pacman'() {
      let state = newPacman();
      for (const direction of turns) {
        state = pacman.changeDirection(state, { direction });
        for (let count = 0; count < 16; count++) {
          state = pacman.animate(state, { time: state.stepTime + 1000 / 60 });
          if (state.lost) state = newPacman();
        }
      }
      return 16 * turns.length;
    },
  };
}

function openTiles({ tiles }: Layout): Tile[] {
  const all = tiles.flatMap((row, y) => times(row.length, (x) => ({ x, y })));
  return all.filter(({ x, y }) => tiles[y][x] !== '#');
}

/** The peer knows no tunnels, so the maze's is walled up. Both prepare first, and must agree on every length. */
export function paths(): Runners {
  const generated = generateMaze(1, { width: 37, height: 37 });
  const tiles = generated.tiles.map((row) => `#${row.slice(1, -1)}#`);
  const layout = maze.parseConfig({ layout: { ...generated, tiles } }).layout as Layout;
  const open = openTiles(layout);
  const random = dice();
  const pairs = times(10_000, () => [random.pick(open), random.pick(open)]);
  const walls = [...layout.tiles.join('')].map((mark) => (mark === '#' ? 1 : 0));
  const ndarray = peer<Ndarray>('ndarray');
  const createPlanner = peer<PathFinder>('l1-path-finder');
  const planner = createPlanner(ndarray(walls, [37, 37]));
  const ours = ([from, to]: Tile[]) => (shortestPath(layout, from, to)?.length ?? 0) - 1;
  const theirs = ([from, to]: Tile[]) => planner.search(from.y, from.x, to.y, to.x, []);
  assert.deepEqual(pairs.map(ours), pairs.map(theirs));
  return { stepcade: () => pairs.map(ours).length, 'l1-path-finder': () => pairs.map(theirs).length };
}
