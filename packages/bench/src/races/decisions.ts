import assert from 'node:assert/strict';
import { runTournament } from 'stepcade/arena';
import { bcts, type TetrominoView, tetromino } from 'stepcade/tetromino';
import { playBcts } from '../baselines/bcts';
import { dropsOf } from '../baselines/bcts-drops';
import type { Work } from '../measure/probes';
import { times } from '../times';

type Preset = 'research' | 'guideline';

const SEEDS = [0, 1];
const PIECES = 2000;

function play(preset: Preset, bot: typeof bcts, seeds: readonly number[], maxActions: number): number {
  const { games } = runTournament(tetromino, {
    entrants: [{ name: 'bcts', bot }],
    seeds,
    config: { preset },
    maxActions,
  });
  return games.reduce((sum, { actions }) => sum + actions, 0);
}

/** The pieces that the bot was dealt in a game, and the board that it made of them. */
function watch(preset: Preset, seed: number) {
  const views: TetrominoView[] = [];
  const watched: typeof bcts = () => {
    const choose = bcts();
    return (view, legal, random) => {
      views.push(view);
      return choose(view, legal, random);
    };
  };
  play(preset, watched, [seed], PIECES + 1);
  const last = views[PIECES];
  assert(last, 'The game ended too soon');
  return { letters: views.slice(0, PIECES).map(({ piece }) => piece?.shape ?? ''), board: last.board };
}

/** A board's columns, as the baseline has them. */
const columnsOf = (board: readonly string[]): number[] =>
  times(board[0].length, (x) => board.reduce((column, row) => 2 * column + Number(row[x] !== '.'), 0));

/** The answer is the last board of each game. */
export function decisions(preset: Preset): Work {
  return {
    answer: SEEDS.map((seed) => columnsOf(watch(preset, seed).board)),
    run: () => play(preset, bcts, SEEDS, PIECES),
  };
}

export function baselineDecisions(): Work {
  const drops = Object.fromEntries([...'IOTSZLJ'].map((letter) => [letter, dropsOf(letter)]));
  const games = SEEDS.map((seed) => watch('research', seed).letters.map((letter) => drops[letter]));
  return { answer: games.map(playBcts), run: () => games.map(playBcts).length * PIECES };
}
