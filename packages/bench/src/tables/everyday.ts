import { game as columns } from 'stepcade/columns';
import type { Game } from 'stepcade/core';
import { game as fantasyLand } from 'stepcade/fantasy-land';
import { game as maze } from 'stepcade/maze';
import { game as tetromino } from 'stepcade/tetromino';
import { figure } from '../markdown';
import { speedOf } from '../measure/probes';
import { loading, playing, saving, verifying } from '../races/everyday';
import { type Line, SHORT_PLAN, type Table } from './table';

function lineOf(game: Game): Line {
  return {
    name: `everyday-${game.engine.id}`,
    sides: {
      decisions: () => speedOf(playing(game)),
      verified: () => speedOf(verifying(game)),
      saved: () => speedOf(saving(game)),
      loaded: () => speedOf(loading(game)),
    },
    cells({ figures: { decisions, verified, saved, loaded }, answer: bytes }) {
      return [game.engine.id, ...[decisions, verified, 1e6 / saved, 1e6 / loaded, Number(bytes)].map(figure)];
    },
  };
}

export const everyday: Table = {
  name: 'everyday',
  columns: ['Game', 'Bot decisions a second', 'Replays verified a second', 'Save, µs', 'Load, µs', 'Bytes a save'],
  plan: SHORT_PLAN,
  lines: [tetromino, columns, maze, fantasyLand].map(lineOf),
};
