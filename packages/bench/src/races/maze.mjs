import assert from 'node:assert/strict';
import { generateMaze, maze, shortestPath } from 'stepcade/maze';
import { dice, times } from '../measure.mjs';
import { peer } from '../peers.mjs';

/** One tick a step, a random steer every 16, and a new game when one is lost. No opening pause pads the count. */
export function ticks() {
  const random = dice();
  const turns = times(500, () => random.int(4));
  const steers = ['right', 'up', 'left', 'down'].map((direction) => ({ type: 'steer', direction }));
  const config = maze.parseConfig({ openingTicks: 0 });
  const tick = { type: 'tick' };
  const { pacman, newPacman } = peer();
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

/** The peer knows no tunnels, so the maze's is walled up. Both prepare first, and must agree on every length. */
export function paths() {
  const generated = generateMaze(1, { width: 37, height: 37 });
  const layout = maze.parseConfig({
    layout: { ...generated, tiles: generated.tiles.map((row) => `#${row.slice(1, -1)}#`) },
  }).layout;
  const open = layout.tiles.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === '#' ? [] : [{ x, y }])));
  const random = dice();
  const pairs = times(10_000, () => [random.pick(open), random.pick(open)]);
  const walls = [...layout.tiles.join('')].map((mark) => (mark === '#' ? 1 : 0));
  const planner = peer('l1-path-finder')(peer('ndarray')(walls, [37, 37]));
  const ours = ([from, to]) => shortestPath(layout, from, to).length - 1;
  const theirs = ([from, to]) => planner.search(from.y, from.x, to.y, to.x, []);
  assert.deepEqual(pairs.map(ours), pairs.map(theirs));
  return { stepcade: () => pairs.map(ours).length, 'l1-path-finder': () => pairs.map(theirs).length };
}
