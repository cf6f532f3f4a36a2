// One tick a step, a random steer every 16, and a new game when one is lost. No opening pause pads the count.
import { type Layout, type MazeAction, maze } from 'stepcade/maze';
import { startMaze, tickMaze } from '../baselines/maze';
import { DIRECTIONS, mapOf } from '../baselines/maze-map';
import { dice } from '../dice';
import type { Work } from '../measure/probes';
import { times } from '../times';

const STEERS = 4000;
const TICKS_A_STEER = 16;
const TICK: MazeAction = { type: 'tick' };

const { init, step, status } = maze;
const config = maze.parseConfig({ openingTicks: 0 });

/** `play` returns the answer, which is the score of each game that was lost. */
function ticking(play: (headings: readonly number[]) => number[]): Work {
  const random = dice();
  const headings = times(STEERS, () => random.int(DIRECTIONS.length));
  return { answer: play(headings), run: () => Math.sign(play(headings).length) * STEERS * TICKS_A_STEER };
}

export function ticks(): Work {
  const steers = DIRECTIONS.map((direction): MazeAction => ({ type: 'steer', direction }));
  return ticking((headings) => {
    const scores: number[] = [];
    let state = init(0, config);
    for (const heading of headings) {
      state = step(state, steers[heading]).state;
      for (let count = 0; count < TICKS_A_STEER; count++) {
        state = step(state, TICK).state;
        const { over, score } = status(state);
        if (!over) continue;
        scores.push(score);
        state = init(scores.length, config);
      }
    }
    return scores;
  });
}

export function baselineTicks(): Work {
  const map = mapOf(config.layout as Layout);
  return ticking((headings) => {
    const scores: number[] = [];
    let game = startMaze(map, 0);
    for (const heading of headings) {
      game.steer = heading;
      for (let count = 0; count < TICKS_A_STEER; count++) {
        tickMaze(game);
        if (game.lives > 0) continue;
        scores.push(game.score);
        game = startMaze(map, scores.length);
      }
    }
    return scores;
  });
}
