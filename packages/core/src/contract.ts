import type { Random } from './random/stream';

/** What a game is dealt from: a safe integer or any text. `42` and `'42'` are the same seed. */
export type Seed = number | string;

/** A value that survives `JSON.stringify` and `JSON.parse` unchanged. */
export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };

/** The only way that time passes in a real-time game: `n` sixtieths of a second, 1 by default. */
export interface Tick {
  readonly type: 'tick';
  readonly n?: number;
}

/** What came of an action. One that the rules forbid has a `reason`, and the very same state object. */
export type Step<State, Event, Reason extends string = string> =
  | { readonly ok: true; readonly state: State; readonly events: readonly Event[] }
  | { readonly ok: false; readonly state: State; readonly events: readonly []; readonly reason: Reason };

/** Whether a game has ended, and its score so far. */
export interface Status {
  readonly over: boolean;
  readonly score: number;
}

/**
 * A game as pure functions. Malformed input throws a {@link StepcadeError}; a forbidden move does not.
 * `player` matters only in a game of several players, where leaving it out means a spectator.
 */
export interface Engine<Config, State, Action, Event, View, Reason extends string = string> {
  /** The game's name in saves and replays. */
  readonly id: string;
  /** Goes up whenever a change alters the outcome of any game. */
  readonly rulesVersion: number;
  /**
   * The engines of earlier rules versions. Whatever opens a save, a replay or a score table picks among them, as
   * {@link engineFor} does.
   */
  readonly earlier?: readonly AnyEngine[];
  /** Whether ticks pass in this game. Left out, they do if a new game lists a tick as legal. */
  readonly realTime?: boolean;
  /** Starts a game. Every option has a default. */
  init(seed: Seed, config?: Config): State;
  /** Plays one action, and changes neither argument. */
  step(state: State, action: Action): Step<State, Event, Reason>;
  /** Every discrete choice that `step` would accept from the player now. None once the game is over. */
  legalActions(state: State, player?: string): readonly Action[];
  /** Whether the game has ended, and the score. */
  status(state: State, player?: string): Status;
  /** What the player may know. Renderers and bots read this, never the state. */
  view(state: State, player?: string): View;
  /** Draws a view as plain text. */
  render(view: View): string;
  /** Checks options and fills in every default. `init` accepts the result, and replays store it. */
  parseConfig(input: unknown): Config;
  /** Checks an action from outside, and returns a copy of it. */
  parseAction(input: unknown): Action;
  /** Checks the shape and the invariants of a saved state, and brings an older one up to date. */
  parseState(input: unknown): State;
  /** The part of a state that checkpoints hash. Its form is frozen for a rules version, while the state's is not. */
  fingerprint(state: State): Json;
  /** Those of a step's events that the player may see. */
  visibleEvents(events: readonly Event[], player?: string): readonly Event[];
  /** Whether an action is the player's to take, and not the host's or another player's. Left out, all are. */
  isPlayerAction?(action: Action, player?: string): boolean;
  /** What the host does in a competition. Left out, it does nothing. */
  readonly schedule?: Schedule<State, Action>;
  /** Lets a bot look ahead: see {@link SearchableEngine.imagine}. Left out, a view does not tell enough for that. */
  imagine?(view: View, random: Random, player?: string): State;
  /**
   * An upper estimate of the work of playing an action, in the units of {@link Limits.work}. It must depend on nothing
   * but its arguments. A long tick is costed ten seconds at a time. Left out, it is 1 for an action and 1 for each tick.
   */
  cost?(state: State, action: Action): number;
  /** Who plays, in order. Each seat is a `player` for the other members. Left out, there is one player. */
  seats?(state: State): readonly string[];
  /** The seats that may choose now. Left out, those that have a legal action. */
  toMove?(state: State): readonly string[];
  /** The seats that have won, once the game is over. None, or all, is a draw. Left out, those with the best score. */
  winners?(state: State): readonly string[];
}

/** What an engine from the kit has once it declares `seats`. */
export interface Seated<State> {
  /** Who plays, in order. */
  seats(state: State): readonly string[];
  /** The seats that may choose now. None once the game is over. */
  toMove(state: State): readonly string[];
  /** The seats that have won. None until the game is over; then none, or all, is a draw. */
  winners(state: State): readonly string[];
}

/** An engine that can make a state from a view, so that a bot can try moves out with `step`. */
export interface SearchableEngine<Config, State, Action, Event, View, Reason extends string = string>
  extends Engine<Config, State, Action, Event, View, Reason> {
  /**
   * Makes a state that the player cannot tell from the real one. What the view shows is exact, and what it hides, such
   * as the pieces to come, is drawn from `random`.
   *
   * @param player - Whose view it is, in a game of several players.
   */
  imagine(view: View, random: Random, player?: string): State;
}

/** An engine of any game, for code that handles several. */
export type AnyEngine = Engine<unknown, unknown, unknown, unknown, unknown>;

/** The host's part in a competition: the same for every entrant, and checked in every submitted replay. */
export interface Schedule<State, Action> {
  /** Who the entrant is, in a game of several players. */
  readonly player?: string;
  /**
   * The host's next action, `'play'` if it is the entrant's move, or `'end'` if the game is to be scored as it stands.
   * `sent` counts the host's actions so far. The answer must depend on nothing but the arguments.
   */
  next(state: State, sent: number): Action | 'play' | 'end';
}

/**
 * A computer player. It is called once a game and returns the function that chooses each action, so whatever it
 * remembers lasts for one game. Its random stream has a key of its own, and tells nothing about the game's.
 * In a match, `seat` says which player it is.
 */
export type Bot<View, Action> = () => (view: View, legal: readonly Action[], random: Random, seat?: string) => Action;

/**
 * The keys of a game, by the name of each control. A key is a `KeyboardEvent.key` in lower case, such as `j` or
 * `arrowleft`, and the space bar is `space`.
 */
export type KeyMap<Action> = Readonly<
  Record<
    string,
    {
      readonly keys: readonly string[];
      readonly action: Action;
      /** Whether it acts again while its key is held. */
      readonly repeats?: boolean;
      /** Its own ticks until the first repeat (DAS), from 0 to 3,600. With 0, that comes after `interval`. */
      readonly delay?: number;
      /** Its own ticks between repeats (ARR), from 0 to 3,600. With 0, it goes as far as it can at once. */
      readonly interval?: number;
      /**
       * Of one player's held controls in a group, only the latest repeats. Left out, it is the action's `type`, or
       * that of the action that it wraps.
       */
      readonly group?: string;
    }
  >
>;
