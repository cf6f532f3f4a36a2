import { StepcadeError } from '@stepcade/core';
import { describe } from '@stepcade/core/internal';
import { isModulePath } from '../files/modules';
import { columns } from './columns';
import { fantasyLand } from './fantasy-land';
import { type BuiltIn, type HostedGame, hosted } from './hosted';
import { maze } from './maze';
import { tetromino } from './tetromino';
import { importGame } from './users';
import { versus } from './versus';

export const BUILT_INS: readonly BuiltIn[] = [tetromino, versus, columns, maze, fantasyLand];

export const GAMES: readonly HostedGame[] = BUILT_INS.map((builtIn) => hosted(builtIn.game.engine.id, builtIn));

export const GAME_IDS = GAMES.map(({ engine }) => engine.id);

/** The game that the command line names: a built-in one, or a module. */
export async function loadGame(source: string): Promise<HostedGame> {
  const game = GAMES.find(({ engine }) => engine.id === source);
  if (game) return game;
  if (isModulePath(source)) return importGame(source);
  const expected = `one of ${GAME_IDS.join(', ')}, or a path such as ./my-game.mjs`;
  throw new StepcadeError('unsupported', `There is no game ${describe(source)}; expected ${expected}`);
}

/** The games of `--game`, and then the built-in ones, whose place a user's game with the same id takes. */
export const gamesWith = async (sources: readonly string[] = []): Promise<HostedGame[]> => [
  ...(await Promise.all(sources.map(loadGame))),
  ...GAMES,
];

/** The game that a replay says that it is of. What a file says is only ever an id, and never a module to load. */
export function gameOf(document: unknown, games: readonly HostedGame[]): HostedGame {
  const id = (document as { engine?: unknown } | null)?.engine;
  if (typeof id !== 'string')
    throw new StepcadeError('invalid-replay', 'It names no engine, so it is not from Stepcade');
  const game = games.find(({ engine }) => engine.id === id);
  if (game) return game;
  const known = [...new Set(games.map(({ engine }) => engine.id))].join(', ');
  const message = `There is no game ${describe(id)}; expected one of ${known}. Give a game of your own with --game`;
  throw new StepcadeError('unsupported', message);
}
