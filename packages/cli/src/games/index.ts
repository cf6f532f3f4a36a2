import { StepcadeError } from '@stepcade/core';
import { describe } from '@stepcade/core/internal';
import { isModulePath } from '../files/modules';
import { BUILT_INS } from './built-ins';
import { type BuiltIn, type HostedGame, hosted } from './hosted';
import { importGame } from './users';

export const GAME_IDS = BUILT_INS.map(({ id }) => id);

/** `import` is slow even for what it has loaded, and `verify` asks once for each file. */
const loaded = new Map<BuiltIn, HostedGame>();

async function loadBuiltIn(builtIn: BuiltIn): Promise<HostedGame> {
  const game = loaded.get(builtIn) ?? hosted(builtIn.id, (await builtIn.load()).game, builtIn);
  loaded.set(builtIn, game);
  return game;
}

/** The game that the command line names: a built-in one, or a module. */
export async function loadGame(source: string): Promise<HostedGame> {
  const builtIn = BUILT_INS.find(({ id }) => id === source);
  if (builtIn) return loadBuiltIn(builtIn);
  if (isModulePath(source)) return importGame(source);
  const expected = `one of ${GAME_IDS.join(', ')}, or a path such as ./my-game.mjs`;
  throw new StepcadeError('unsupported', `There is no game ${describe(source)}; expected ${expected}`);
}

export const loadGames = (sources: readonly string[] = []): Promise<HostedGame[]> => Promise.all(sources.map(loadGame));

/** The games of `--game`, and then the built-in ones, whose place a user's game with the same id takes. */
export const gamesWith = (sources: readonly string[] = []): Promise<HostedGame[]> =>
  loadGames([...sources, ...GAME_IDS]);

/**
 * The game that a replay says that it is of: one of those given, or else a built-in one.
 * What a file says is only ever an id, and never a module to load.
 */
export async function gameOf(document: unknown, given: readonly HostedGame[]): Promise<HostedGame> {
  const id = (document as { engine?: unknown } | null)?.engine;
  if (typeof id !== 'string')
    throw new StepcadeError('invalid-replay', 'It names no engine, so it is not from Stepcade');
  const game = given.find(({ engine }) => engine.id === id);
  if (game) return game;
  if (GAME_IDS.includes(id)) return loadGame(id);
  const known = [...new Set([...given.map(({ engine }) => engine.id), ...GAME_IDS])].join(', ');
  const message = `There is no game ${describe(id)}; expected one of ${known}. Give a game of your own with --game`;
  throw new StepcadeError('unsupported', message);
}
