import { game as columns } from 'stepcade/columns';
import type { Game } from 'stepcade/core';
import { game as maze } from 'stepcade/maze';
import { beamSearch, treeSearch } from 'stepcade/search';
import { game as tetromino } from 'stepcade/tetromino';
import { game as versus } from 'stepcade/tetromino/versus';
import { figure } from '../markdown';
import { speedOf } from '../measure/probes';
import { imagining, searching } from '../races/search';
import { type Line, SHORT_PLAN, type Table } from './table';

function lineOf(game: Game): Line {
  return {
    name: `search-${game.engine.id}`,
    sides: {
      imagined: () => speedOf(imagining(game)),
      beam: () => speedOf(searching(game, beamSearch)),
      tree: () => speedOf(searching(game, treeSearch)),
    },
    cells: ({ figures: { imagined, beam, tree } }) => [game.engine.id, ...[imagined, beam, tree].map(figure)],
  };
}

export const search: Table = {
  name: 'search',
  columns: ['Game', '`imagine` calls a second', 'Beam nodes a second', 'Tree nodes a second'],
  plan: SHORT_PLAN,
  lines: [tetromino, versus, columns, maze].map(lineOf),
};
