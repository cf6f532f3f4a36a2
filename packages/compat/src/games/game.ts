import type { Bot, Engine } from 'stepcade/core';
import type { Build } from '../builds';
import type { Dice } from '../dice';

/** An action or an event. */
export interface Typed {
  readonly type: string;
}

export interface Turn<View, Action> {
  readonly player: string | undefined;
  readonly view: View;
  readonly legal: readonly Action[];
}

export interface Opening<Config, Action> {
  readonly options: Config;
  readonly actions: readonly Action[];
}

/** How to generate games of one engine. */
export interface Game<Config = unknown, State = unknown, Action = Typed, Event = Typed, View = unknown> {
  /** The engine's id, which is also its subpath. */
  readonly name: string;
  /** What its exported types start with, as in `MazeEvent`. */
  readonly typePrefix: string;
  readonly games: number;
  /** The most actions in one game. */
  readonly length: number;
  /** Left out, it is a game for one. */
  readonly players?: readonly string[];
  /** Reasons for rejection that no game of this length can meet. */
  readonly outOfReach?: readonly string[];
  /** Options that differ from the defaults, and need nothing but the built-in engine. */
  readonly customOptions: Config;
  /** How game 1 starts. Game 0 has the default options, and the others are generated. */
  readonly opening?: Opening<Config, Action>;
  /** Further games that need an engine of their own, and count towards the same reach. */
  readonly variant?: Game<Config, State, Action, Event, View>;
  engine(build: Build): Engine<Config, State, Action, Event, View>;
  bots(build: Build): Readonly<Record<string, Bot<View, Action>>>;
  options(dice: Dice, release: Build): Config;
  /** An action in place of the bot's. It is well formed, but the rules may forbid it. */
  stray(dice: Dice, turn: Turn<View, Action>): Action;
  /** What the game's own exports make of a state and of the events that led to it. */
  extras?(build: Build, state: State, events: readonly Event[]): unknown;
}
