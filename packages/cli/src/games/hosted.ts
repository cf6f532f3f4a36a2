import type { ScoreRules } from '@stepcade/arena';
import type { AnyEngine, Bot, Game, KeyMap, Seed } from '@stepcade/core';
import { anyLegal, createReferee } from '@stepcade/core/internal';
import type { Command } from 'commander';
import type { Protocol } from '../protocol';
import type { Colours } from '../terminal/paint';

type Flag = readonly [flag: string, description: string];

/** Flags that set options, in every command that takes options. A user's game with such an option gets them too. */
export interface OptionFlags {
  readonly flags: readonly Flag[];
  read(flags: object): Promise<object>;
}

/** What `play` passes on of its own flags. */
export interface PlayFlags {
  readonly seed?: Seed;
  readonly save?: string;
  readonly mono?: boolean;
}

/** A way to play that takes the place of the usual screen. */
export interface OwnPlay {
  readonly flags: readonly Flag[];
  readonly help: string;
  run(flags: PlayFlags, options: unknown): Promise<void>;
}

/** A game that comes with the command, and what it adds to it. Every run reads all of these, so each loads its code on demand. */
export interface BuiltIn {
  readonly id: string;
  load(): Promise<{ readonly game: Game }>;
  /** What draws it in the terminal, in place of `render`. */
  loadPainter?(): Promise<{ paint(view: unknown, colours: Colours): string[] }>;
  /** The original's keys for these, which work beside the terminal's own. */
  readonly hostKeys?: { readonly quit?: readonly string[]; readonly help?: readonly string[] };
  /** The rules of a new score list for these options, such as ranking a sprint by time. */
  scoreRules?(config: unknown): ScoreRules;
  readonly optionFlags?: OptionFlags;
  readonly play?: OwnPlay;
  readonly commands?: Readonly<Record<string, () => Promise<Command>>>;
  /** The id of the game whose views `adapt` gives. */
  readonly solo?: string;
  /** More ways to talk to a program, by the prefix that enters one. Each refuses options that it cannot play. */
  readonly protocols?: Readonly<Record<string, (config: unknown) => Promise<Protocol>>>;
}

type Additions = Pick<BuiltIn, 'loadPainter' | 'hostKeys' | 'scoreRules' | 'play' | 'solo' | 'protocols'>;

/** A game as the commands see it, built in or the user's, with every default filled in. */
export interface HostedGame extends Additions, Pick<Game, 'adapt' | 'tasks'> {
  /** How the command line named it: a built-in game's id, or the path of a module. */
  readonly source: string;
  readonly engine: AnyEngine;
  readonly title: string;
  readonly bots: Readonly<Record<string, Bot<unknown, unknown>>>;
  /** The names of a tournament's usual entrants. There is at least one, and the first plays the demo. */
  readonly defaultBots: readonly string[];
  readonly keyMap?: KeyMap<unknown>;
  readonly maxActions: number;
  readonly pace: number;
}

export function hosted(source: string, game: Game, additions: Additions = {}): HostedGame {
  const { engine, title = engine.id, keyMap, maxActions = 5000, pace = 20, adapt, tasks } = game;
  const bots = game.bots && Object.keys(game.bots).length > 0 ? game.bots : { random: anyLegal };
  const { defaultBots = Object.keys(bots) } = game;
  return { ...additions, source, engine, title, bots, defaultBots, keyMap, maxActions, pace, adapt, tasks };
}

/** The seats of a game with these options. None, if it is played alone. */
export function seatsIn({ engine }: HostedGame, config: unknown): readonly string[] {
  const { seats } = createReferee(engine, { seed: 0, config });
  return seats.length > 1 ? (seats as readonly string[]) : [];
}
