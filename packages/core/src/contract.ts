import type { Random } from './random/stream';

/**
 * What fixes all the chance in a game: a safe integer or any string, such as a date for a daily challenge. `42` and
 * `'42'` are the same seed. Whoever knows it can see ahead, so make a secret one long and random.
 *
 * @category Playing
 */
export type Seed = number | string;

/**
 * A value that survives `JSON.stringify` and `JSON.parse` unchanged.
 *
 * @category Saves
 */
export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };

/**
 * The action that lets time pass in a real-time game. Engines read no clock: they run on a fixed timestep of
 * {@link TICKS_PER_SECOND | 60 ticks a second}.
 *
 * @example
 * ```ts
 * import { tetromino } from 'stepcade/tetromino';
 *
 * const { state } = tetromino.step(tetromino.init(42), { type: 'tick', n: 60 }); // a second of gravity
 * console.log(tetromino.view(state).piece?.y); // => 2
 * ```
 *
 * @category Playing
 */
export interface Tick {
  /** Tells a tick from the game's other actions. */
  readonly type: 'tick';
  /**
   * How many ticks pass: 1 to 216,000, which is an hour. One long tick does the same as many short ones.
   * @defaultValue `1`
   */
  readonly n?: number;
}

/**
 * What {@link Engine.step} returns. Check `ok` to tell an accepted action from a rejected one; `state` is good either
 * way.
 *
 * @category Playing
 */
export type Step<State, Event, Reason extends string = string> =
  | {
      /** The action was accepted. */
      readonly ok: true;
      /** The state after the action. */
      readonly state: State;
      /** What happened, in order, for animation and sound. */
      readonly events: readonly Event[];
    }
  | {
      /** The rules forbid the action. */
      readonly ok: false;
      /** The same object that was passed in. */
      readonly state: State;
      /** Empty, since nothing happened. */
      readonly events: readonly Event[];
      /** A short code for why, such as `blocked` or `game-over`. */
      readonly reason: Reason;
    };

/**
 * Whether a game has ended, and its score. {@link Engine.status} returns it.
 *
 * @category Playing
 */
export interface Status {
  /** Whether the game has ended. */
  readonly over: boolean;
  /** The score so far. Higher is better. */
  readonly score: number;
}

/**
 * A game's rules, as pure functions over an immutable state of plain JSON. Every built-in game is an engine, and
 * {@link kit.defineEngine | defineEngine} makes one of your own.
 *
 * To play, call {@link Engine.init | init} once and {@link Engine.step | step} for each action, and draw the
 * {@link Engine.view | view}. The same seed, options and actions always give the same game. An illegal move is rejected
 * with a reason; only malformed input throws, as a {@link StepcadeError}. `player` matters only in a multiplayer game,
 * where leaving it out means a spectator.
 *
 * @typeParam Config - The game's options.
 * @typeParam State - A game in progress, hidden information included. Store it and step it, but draw from the view.
 * @typeParam Action - A move, a key press or a {@link Tick}: a union on `type`.
 * @typeParam Event - Something that happened in a step: a union on `type`.
 * @typeParam View - What a player may know of the state.
 * @typeParam Reason - The codes with which an action can be rejected.
 * @see [The contract](../../../docs/contract.md)
 *
 * @example
 * ```ts
 * import { tetromino } from 'stepcade/tetromino';
 *
 * let state = tetromino.init(42);
 * while (!tetromino.status(state).over) {
 *   state = tetromino.step(state, { type: 'hardDrop' }).state;
 * }
 * console.log(tetromino.status(state)); // => { over: true, score: 988 }
 * ```
 *
 * @category Playing
 */
export interface Engine<Config, State, Action, Event, View, Reason extends string = string> {
  /** The game's name in saves and replays, such as `tetromino`. */
  readonly id: string;
  /** The version of the rules, from 1. It goes up whenever a change alters the outcome of any game. */
  readonly rulesVersion: number;
  /**
   * The engines of earlier rules versions, which keep old saves, replays and leaderboards working. {@link engineFor}
   * picks among them.
   */
  readonly earlier?: readonly AnyEngine[];
  /**
   * Whether time passes in ticks, as opposed to turns.
   * @defaultValue `false`
   */
  readonly realTime?: boolean;

  /**
   * Declares that no action lowers a score. A game that stops early then ranks by the score that it has reached.
   * Otherwise leaderboards and tournaments rank it below every game that was played to the end.
   * @defaultValue `false`
   */
  readonly scoreNeverFalls?: boolean;

  /**
   * Says how a held key repeats (DAS and ARR) under a game's rules. A player's own settings come first.
   *
   * @param state - The game.
   * @returns The ticks until the first repeat and between the others, or undefined to leave them to the keyboard.
   */
  repeat?(state: State): { readonly delay: number; readonly interval: number } | undefined;

  /**
   * Starts a game.
   *
   * @param seed - Fixes everything random in it.
   * @param config - The game's options. Each has a default.
   * @returns The state before the first action.
   * @throws {@link StepcadeError} `invalid-seed` for a bad seed, and `invalid-option` for an option that is unknown or
   *   out of range.
   *
   * @example
   * ```ts
   * import { tetromino } from 'stepcade/tetromino';
   *
   * const state = tetromino.init('2030-01-31', { level: 3 });
   * console.log(tetromino.view(state).level); // => 3
   * ```
   */
  init(seed: Seed, config?: Config): State;
  /**
   * Plays one action. It changes neither argument, so to undo, keep the old state. Once the game is over, a tick is
   * accepted and does nothing.
   *
   * @param state - A state from `init`, `step` or {@link deserialize}. It is trusted, not validated.
   * @param action - What to play. It is validated, so it may come from a client.
   * @returns The new state and its events, or the same state and the `reason` why the move is illegal.
   * @throws {@link StepcadeError} `invalid-action` for a malformed action, and `invalid-state` for anything but a state
   *   of this game.
   *
   * @example
   * ```ts
   * import { tetromino } from 'stepcade/tetromino';
   *
   * const dropped = tetromino.step(tetromino.init(42), { type: 'hardDrop' });
   * console.log(dropped.events.map(({ type }) => type)); // => [ 'dropped', 'locked', 'entered' ]
   *
   * const held = tetromino.step(dropped.state, { type: 'hold' });
   * if (!held.ok) console.log(held.reason); // => not-in-rules
   * ```
   */
  step(state: State, action: Action): Step<State, Event, Reason>;
  /**
   * Lists the legal moves: every discrete choice that `step` would accept now.
   *
   * @param state - The game.
   * @param player - Whose moves, in a multiplayer game.
   * @returns The actions, ready for `step`. Empty once the game is over.
   *
   * @example
   * ```ts
   * import { maze } from 'stepcade/maze';
   *
   * const legal = maze.legalActions(maze.init(1));
   * console.log(legal.length, legal[0]); // => 5 { type: 'steer', direction: 'up' }
   * ```
   */
  legalActions(state: State, player?: string): readonly Action[];
  /**
   * Tells whether the game is over, and the score.
   *
   * @param state - The game.
   * @param player - Whose score, in a multiplayer game.
   * @returns `over` and `score`.
   */
  status(state: State, player?: string): Status;
  /**
   * Gives what a player may know, without hidden information such as the pieces to come. Renderers and bots read this,
   * and a server sends it to its clients. Unlike the state's, its layout is stable between releases.
   *
   * @param state - The game.
   * @param player - Who is looking, in a multiplayer game. Left out, a spectator.
   * @returns Plain JSON. Changing it does not change the game.
   *
   * @example
   * ```ts
   * import { tetromino } from 'stepcade/tetromino';
   *
   * const view = tetromino.view(tetromino.init(42));
   * console.log(view.piece?.shape, view.next); // => J [ 'T' ]
   * ```
   */
  view(state: State, player?: string): View;
  /**
   * Draws a view as plain text (ASCII art), for a terminal, a log or a test.
   *
   * @param view - What `view` returned.
   * @returns Lines joined by `\n`.
   *
   * @example
   * ```ts
   * import { columns } from 'stepcade/columns';
   *
   * console.log(columns.render(columns.view(columns.init(7, { height: 4 }))));
   * // =>    4
   * // =>    1
   * // => |..1...| Score   0
   * // => |......| Level   1
   * // => |......| Removed 0
   * // => |......| Next    435
   * // => +------+
   * ```
   */
  render(view: View): string;
  /**
   * Validates options, and fills in every default. Replays store the result.
   *
   * @param input - Options from outside, such as a settings file.
   * @returns The complete options, which `init` accepts.
   * @throws {@link StepcadeError} `invalid-option`, with the option's name as `path`.
   *
   * @example
   * ```ts
   * import { columns } from 'stepcade/columns';
   *
   * const { width, height } = columns.parseConfig({ width: 8 });
   * console.log(width, height); // => 8 13
   * ```
   */
  parseConfig(input: unknown): Config;
  /**
   * Validates the form of an action, but not whether it is legal now.
   *
   * @param input - An action from outside, such as a network message.
   * @returns A copy, with defaults filled in.
   * @throws {@link StepcadeError} `invalid-action`.
   *
   * @example
   * ```ts
   * import { tetromino } from 'stepcade/tetromino';
   *
   * console.log(tetromino.parseAction(JSON.parse('{"type":"tick"}'))); // => { type: 'tick', n: 1 }
   * ```
   */
  parseAction(input: unknown): Action;
  /**
   * Validates the shape and invariants of a save, and migrates an older one. For JSON text, use {@link deserialize}.
   *
   * @param input - A parsed save.
   * @returns A state that is safe to step.
   * @throws {@link StepcadeError} `invalid-state` for a damaged save, and `unsupported` for one of another game or an
   *   unknown version.
   */
  parseState(input: unknown): State;
  /**
   * Picks the part of a state that a replay's checkpoints hash. Its form is frozen for a rules version, so old replays
   * still verify after the state's layout changes.
   *
   * @param state - The game.
   * @returns Plain JSON to hash.
   */
  fingerprint(state: State): Json;
  /**
   * Filters out the events that would give away hidden information. Call it before sending events to a client.
   *
   * @param events - The events of a step.
   * @param player - Who is looking. Left out, a spectator.
   * @returns Those that the player may see, in order.
   */
  visibleEvents(events: readonly Event[], player?: string): readonly Event[];
  /**
   * Tells whether an action could ever be a player's, or belongs to the host or to another player. It does not tell
   * whose turn it is: the library's hosts check that too. Left out, they go by `toMove` and `legalActions`.
   *
   * @param action - A validated action.
   * @param player - Who sent it. Left out, the question is whether any player may.
   * @returns False if it is not theirs to send.
   *
   * @example
   * ```ts
   * import { versus } from 'stepcade/tetromino/versus';
   *
   * const action = versus.parseAction({ type: 'input', player: '1', input: { type: 'hardDrop' } });
   * console.log(versus.isPlayerAction?.(action, '2')); // => false
   * ```
   */
  isPlayerAction?(action: Action, player?: string): boolean;
  /**
   * Tells whether an action of a real-time game is a whole move, as placing a piece is. A search then weighs only
   * those, and not the keys that lead to them. Left out, none is.
   *
   * @param action - A legal action.
   * @returns Whether it needs no ticks to take effect.
   */
  isPlacement?(action: Action): boolean;
  /** What the host does in tournaments and on leaderboards, such as starting each day. Left out, nothing. */
  readonly schedule?: Schedule<State, Action>;
  /**
   * Makes a state from a view, so that a bot can look ahead: see {@link SearchableEngine.imagine}. Left out, the game
   * cannot be searched.
   *
   * @param view - What the player sees.
   * @param random - The source of whatever the view hides.
   * @param player - Whose view it is, in a multiplayer game.
   * @returns A state that has this view.
   */
  imagine?(view: View, random: Random, player?: string): State;
  /**
   * Estimates the work of an action, so that the verifier can reject a replay that would take too long. It must be
   * pure. A long tick is costed 600 ticks at a time. Left out, the cost is 1 for an action plus 1 for each tick.
   *
   * @param state - The state that the action is played on.
   * @param action - A validated action.
   * @returns An upper estimate, in the units of {@link Limits.work}.
   */
  cost?(state: State, action: Action): number;
  /**
   * Names the players of a multiplayer game. Left out, the game is single-player.
   *
   * @param state - The game.
   * @returns The seats in order. Each is a `player` for the other methods.
   *
   * @example
   * ```ts
   * import { versus } from 'stepcade/tetromino/versus';
   *
   * console.log(versus.seats?.(versus.init(7))); // => [ '1', '2' ]
   * ```
   */
  seats?(state: State): readonly string[];
  /**
   * Tells whose turn it is. Left out, it is that of every seat with a legal action.
   *
   * @param state - The game.
   * @returns The seats that may choose now: several, if moves are simultaneous.
   */
  toMove?(state: State): readonly string[];
  /**
   * Tells who won. Left out, the seats with the best score did.
   *
   * @param state - A game that is over.
   * @returns The winning seats. None, or all, is a draw.
   */
  winners?(state: State): readonly string[];
}

/**
 * The multiplayer methods of an {@link Engine}. One from {@link kit.defineEngine | defineEngine} has all three once it
 * declares `seats`.
 *
 * @category Playing
 */
export interface Seated<State> {
  /**
   * Names the players.
   *
   * @param state - The game.
   * @returns The seats, in order.
   */
  seats(state: State): readonly string[];
  /**
   * Tells whose turn it is.
   *
   * @param state - The game.
   * @returns The seats that may choose now. Empty once the game is over.
   */
  toMove(state: State): readonly string[];
  /**
   * Tells who won.
   *
   * @param state - The game.
   * @returns The winning seats. Empty until the game is over; then none, or all, is a draw.
   */
  winners(state: State): readonly string[];
}

/**
 * An {@link Engine} with a forward model: it can make a state from a view, so that a bot can try moves out with `step`.
 * {@link search.beamSearch | beamSearch} and {@link search.treeSearch | treeSearch} need one.
 *
 * @category Bots
 */
export interface SearchableEngine<Config, State, Action, Event, View, Reason extends string = string>
  extends Engine<Config, State, Action, Event, View, Reason> {
  /**
   * Makes a state that the player cannot tell from the real one (a determinization). What the view shows is exact, and
   * what it hides, such as the pieces to come, is drawn at random.
   *
   * @param view - What the player sees.
   * @param random - The source of whatever the view hides. A bot passes its own.
   * @param player - Whose view it is, in a multiplayer game.
   * @returns A valid state with the same view and legal actions.
   *
   * @example
   * ```ts
   * import { openStream, seedKey } from 'stepcade/core';
   * import { tetromino } from 'stepcade/tetromino';
   *
   * const view = tetromino.view(tetromino.init(42));
   * const imagined = tetromino.imagine(view, openStream(seedKey(1), 'bot'));
   * const { state } = tetromino.step(imagined, { type: 'hardDrop' });
   * console.log('A drop would score', tetromino.status(state).score); // => A drop would score 127
   * ```
   */
  imagine(view: View, random: Random, player?: string): State;
}

/**
 * An {@link Engine} of any game, for code that handles several.
 *
 * @category Type helpers
 */
export type AnyEngine = Engine<unknown, unknown, unknown, unknown, unknown>;

/**
 * A script for the host, the program that runs a competition: when it sends garbage, lets time pass or ends the game.
 * It is the same for every entrant, and the verifier holds a replay to it.
 *
 * @see [Tournaments](../../../docs/tournaments.md)
 *
 * @example
 * ```ts
 * import { playGame } from 'stepcade/arena';
 * import type { Schedule } from 'stepcade/core';
 * import { bcts, tetromino, type TetrominoAction, type TetrominoState } from 'stepcade/tetromino';
 *
 * const tenLines: Schedule<TetrominoState, TetrominoAction> = {
 *   next: (state) => (tetromino.view(state).lines < 10 ? 'play' : 'end'),
 * };
 * const { result } = playGame(tetromino, { entrant: { name: 'bcts', bot: bcts }, seed: 1, schedule: tenLines });
 * console.log(result.outcome, result.actions); // => finished 29
 * ```
 *
 * @category Hosting
 */
export interface Schedule<State, Action> {
  /** The player that the entrant controls, in a multiplayer game. */
  readonly player?: string;
  /**
   * Decides what happens next. It must be pure.
   *
   * @param state - The game.
   * @param sent - How many actions the host has taken so far.
   * @returns The host's action, `'play'` if it is the entrant's move, or `'end'` to score the game as it stands.
   */
  next(state: State, sent: number): Action | 'play' | 'end';
}
