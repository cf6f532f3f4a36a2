import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { columns } from '@stepcade/columns';
import { fantasyLand } from '@stepcade/fantasy-land';
import { maze } from '@stepcade/maze';
import { tetromino } from '@stepcade/tetromino';
import { golden } from '../src/workspace.mjs';

export const readGolden = (name) => readFileSync(join(golden, name), 'utf8');

/** The golden files of a kind, such as `replay`, as `[name, engine, text]`. */
export const goldenFiles = (kind) =>
  readdirSync(golden)
    .filter((name) => name.includes(`.${kind}`))
    .map((name) => [
      name,
      [tetromino, columns, maze, fantasyLand].find(({ id }) => name.startsWith(id)),
      readGolden(name),
    ]);
