import type { ScoreRules } from 'stepcade/arena';
import type { ActionOf, AnyEngine, ConfigOf, Engine, EventOf, KeyMap, Seed, StateOf, ViewOf } from 'stepcade/core';
import type { LiveGame, LiveOptions } from 'stepcade/runtime';
import type { Cue } from '../audio/cues';
import type { Stats } from './stats';

/** Draws one game, in units of a cell. `now` is in milliseconds, and stands still in a pause. */
export interface Scene<View, Event> {
  size(view: View): { readonly width: number; readonly height: number };
  /** Starts the animations for events that have just led to `view`. */
  animate(events: readonly Event[], view: View, now: number): void;
  /** Whether the game's time should wait for an animation. */
  busy?(now: number): boolean;
  draw(pen: CanvasRenderingContext2D, view: View, now: number): void;
}

/** What a finger can do on the board. */
export type Gesture = 'left' | 'right' | 'up' | 'down' | 'tap';

/** How a player's keys work. */
export type Input<Action = unknown> = Pick<
  LiveOptions<Engine<unknown, unknown, Action, unknown, unknown>>,
  'keys' | 'repeat'
>;

/** Where a game begins: at its seed, or at the end of a replay. */
export type Origin<Config = unknown> = { readonly seed: Seed; readonly config: Config } | { readonly resume: unknown };

/** The name of a score table, and how it ranks. */
export type TableRules = ScoreRules & { readonly name: string };

/** All that the arcade needs to know about a real-time game. Without type arguments, it is any game's. */
export interface Cabinet<Config = unknown, State = unknown, Action = unknown, Event = unknown, View = unknown> {
  /** Its name in addresses and in storage. */
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  readonly engine: Engine<Config, State, Action, Event, View>;
  readonly keyMap: KeyMap<Action>;
  /** Another cabinet with the same controls, whose keys it shares. */
  readonly keysFrom?: Cabinet;
  /** By the names in `keyMap`: what a control is called, and the face of its touch button if it has one. */
  readonly controls: Readonly<Record<string, { readonly label: string; readonly face?: string }>>;
  readonly gestures: Readonly<Partial<Record<Gesture, string>>>;
  /** The screen that comes before a game, if any. */
  readonly optionsScreen?: string;
  /** The options that a player can set there. */
  readonly offers?: readonly string[];
  /** The next game to play. */
  setup(): { readonly seed: Seed; readonly config: Config; readonly opponent?: string };
  /** Starts a game against the bot of that name. Left out, the keys play every seat. */
  against?(
    opponent: string | null,
    options: Origin<Config> & Input<Action>,
  ): LiveGame<Engine<Config, State, Action, Event, View>>;
  /** Whether the rules of this game have any use for a control. Left out, they use all. */
  uses?(control: string, view: View): boolean;
  /** A game that a bot plays. */
  demo(seed: Seed): LiveGame<Engine<Config, State, Action, Event, View>>;
  scene(): Scene<View, Event>;
  stats(view: View): Stats;
  level(view: View): number;
  cue(event: Event): Cue | null;
  /** How the game stands or ended, in a few words. */
  result(view: View): string;
  /** The heading over that at the end. Left out, it is "Game over". */
  ending?(view: View): string;
  /** The table that a finished game can enter, if any. */
  table?(view: View): TableRules | null;
}

/** The cabinet of an engine. */
export type CabinetOf<E extends AnyEngine> = Cabinet<ConfigOf<E>, StateOf<E>, ActionOf<E>, EventOf<E>, ViewOf<E>>;

/** One of the 256 numbered games, which others can play too. */
export function anyGameNumber(): number {
  return Math.floor(Math.random() * 256);
}
