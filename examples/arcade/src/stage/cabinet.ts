import type { Engine, KeyMap, Seed } from 'stepcade/core';
import type { LiveGame } from 'stepcade/runtime';
import type { Cue } from '../audio/cues';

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

/** All that the arcade needs to know about a real-time game. Without type arguments, it is any game's. */
export interface Cabinet<Config = unknown, State = unknown, Action = unknown, Event = unknown, View = unknown> {
  readonly title: string;
  readonly blurb: string;
  readonly engine: Engine<Config, State, Action, Event, View>;
  readonly keyMap: KeyMap<Action>;
  /** By the names in `keyMap`: what a control is called, and the face of its touch button. */
  readonly controls: Readonly<Record<string, { readonly label: string; readonly face: string }>>;
  readonly gestures: Readonly<Partial<Record<Gesture, string>>>;
  /** The screen that comes before a game, if any. */
  readonly optionsScreen?: string;
  /** The next game to play, and the name of the score table for its options. */
  setup(): { readonly seed: Seed; readonly config: Config; readonly table: string };
  /** Whether the rules of this game have any use for a control. Left out, they use all. */
  uses?(control: string, view: View): boolean;
  /** A game that a bot plays. */
  demo(seed: Seed): LiveGame<Config, State, Action, Event, View>;
  scene(): Scene<View, Event>;
  stats(view: View): Readonly<Record<string, number>>;
  level(view: View): number;
  cue(event: Event): Cue | null;
}

/** One of the 256 numbered games, which others can play too. */
export function anyGameNumber(): number {
  return Math.floor(Math.random() * 256);
}
