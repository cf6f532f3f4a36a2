import { columns } from './columns';
import { fantasyLand } from './fantasy-land';
import type { Game } from './game';
import { maze } from './maze';
import { tetromino } from './tetromino';

export const GAMES = [tetromino, columns, maze, fantasyLand] as readonly Game[];
