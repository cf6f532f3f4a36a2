import { columns } from '@stepcade/columns';
import type { AnyEngine } from '@stepcade/core';
import { fantasyLand } from '@stepcade/fantasy-land';
import { maze } from '@stepcade/maze';
import { tetromino } from '@stepcade/tetromino';
import { versus } from '@stepcade/tetromino/versus';
import { pig } from './pig';

/** The engines that have golden files. */
export const ENGINES: readonly AnyEngine[] = [tetromino, versus, columns, maze, fantasyLand, pig];
