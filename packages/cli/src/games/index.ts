import * as columns from '@stepcade/columns';
import { type AnyEngine, type KeyMap, StepcadeError } from '@stepcade/core';
import { describe } from '@stepcade/core/internal';
import * as land from '@stepcade/fantasy-land';
import * as maze from '@stepcade/maze';
import * as tetromino from '@stepcade/tetromino';
import { type Colours, paintColumns, paintMaze, paintTetromino } from '../terminal/paint';

/** What the command knows about a game, beyond its engine. */
export interface Game {
  readonly engine: AnyEngine;
  readonly bots: Readonly<Record<string, unknown>>;
  /** The default action cap, which keeps a tournament of 256 games to seconds. */
  readonly maxActions: number;
  /** For a game that is played in real time. `pace` is the ticks that its first bot waits after each action in a demo. */
  readonly live?: {
    readonly keys: KeyMap<unknown>;
    readonly pace: number;
    paint(view: never, colours: Colours): string[];
  };
}

export const GAMES: readonly Game[] = [
  {
    engine: tetromino.tetromino,
    bots: { bcts: tetromino.bcts, dellacherie: tetromino.dellacherie, random: tetromino.random },
    maxActions: 200,
    live: { keys: tetromino.keyMap, pace: 20, paint: paintTetromino },
  },
  {
    engine: columns.columns,
    bots: { demo: columns.demo, greedy: columns.greedy, random: columns.random },
    maxActions: 50,
    live: { keys: columns.keyMap, pace: 40, paint: paintColumns },
  },
  {
    engine: maze.maze,
    bots: { survivor: maze.survivor, greedy: maze.greedy, random: maze.random },
    maxActions: 1200,
    live: { keys: maze.keyMap, pace: 0, paint: paintMaze },
  },
  { engine: land.fantasyLand, bots: { duelist: land.duelist, random: land.random }, maxActions: 5000 },
];

export const GAME_IDS = GAMES.map(({ engine }) => engine.id);

export function gameNamed(id: unknown): Game {
  const game = GAMES.find(({ engine }) => engine.id === id);
  if (game) return game;
  throw new StepcadeError('unsupported', `There is no game ${describe(id)}; expected one of ${GAME_IDS.join(', ')}`);
}

/** The game that a replay or a score table says that it is of. */
export function gameOf(document: unknown): Game {
  const id = (document as { engine?: unknown } | null)?.engine;
  if (typeof id !== 'string')
    throw new StepcadeError('invalid-replay', 'It names no engine, so it is not from Stepcade');
  return gameNamed(id);
}
