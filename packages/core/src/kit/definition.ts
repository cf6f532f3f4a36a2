import type { StandardSchemaV1 } from '@standard-schema/spec';
import type { AnyEngine, Engine, Json, Schedule, SearchableEngine, Seated, Step, Tick } from '../contract';
import type { Random } from '../random/stream';
import type { ActionIn, ActionTable } from './actions';

/**
 * The fields that the kit adds to every state, so their names are taken. Rules carry them along, as `{ ...state }`
 * does.
 *
 * @typeParam Config - The options, with every default filled in.
 * @typeParam Id - The game's id.
 * @category Defining a game
 */
export interface Header<Config, Id extends string = string> {
  /** The game's id. */
  readonly engine: Id;
  /** The version of the state's layout: one more than there are `migrations`. */
  readonly format: number;
  /** The version of the rules that the game is played under. It is absent in version 1. */
  readonly rulesVersion?: number;
  /** The options, frozen, with every default filled in. */
  readonly config: Config;
  /**
   * The key to give {@link core.openStream | openStream} for random numbers. It reveals all of the game's chance, so
   * keep it out of views.
   */
  readonly key: string;
}

/**
 * A game's schemas and rules, as {@link defineEngine} takes them. It needs `id`, `state`, `actions`, `init`, `step`,
 * `legalActions`, `score`, `view` and `render`.
 *
 * Every function must be pure: no clock, no `Math.random`, and no change to its arguments. Each `state` that it gets is
 * the game's own fields plus the {@link Header}. Schemas are any synchronous
 * [Standard Schema](https://standardschema.dev), such as those of Valibot, Zod and ArkType. All the type parameters are
 * inferred.
 *
 * @typeParam Id - The game's id.
 * @typeParam Options - The options as a caller writes them.
 * @typeParam Checked - The options as their schema returns them.
 * @typeParam Config - The options as `resolve` returns them, and the rules get them.
 * @typeParam Own - The game's own fields in a state.
 * @typeParam Actions - The table of actions.
 * @typeParam View - What `view` returns.
 * @typeParam Stepped - What `step` returns, from which the events and reasons are inferred.
 * @typeParam Ticked - What `tick` returns, or `never` without it.
 * @typeParam Ends - What `isOver` returns, or `never` without it.
 * @typeParam Imagined - What `imagine` returns, or `never` without it.
 * @typeParam Seats - What `seats` returns, or `never` without it.
 * @category Defining a game
 */
export interface Definition<
  Id extends string,
  Options,
  Checked,
  Config,
  Own,
  Actions,
  View,
  Stepped,
  Ticked,
  Ends,
  Imagined,
  Seats = never,
> {
  /** The game's name in saves and replays. It must not be empty. */
  readonly id: Id;
  /**
   * The version of the rules, from 1 up. Raise it whenever a change alters the outcome of any game.
   * @defaultValue `1`
   */
  readonly rulesVersion?: number;
  /**
   * The engines of earlier rules versions, with the same `id`. The new engine hands them their states, saves and
   * replays.
   */
  readonly earlier?: readonly AnyEngine[];

  /**
   * The schema of the options, with a default for each. It must accept its own output, which replays store. A name
   * that it does not have is rejected. Left out, the game takes none.
   */
  readonly options?: StandardSchemaV1<Options, Checked>;
  /**
   * Fills in options that depend on others, and calls {@link fail} for those that do not go together.
   *
   * @param options - The output of the `options` schema. In TypeScript, give it a type, so that `config` can be
   *   inferred.
   * @returns The `config` that the rules get. Replays store it, so the schema must accept it.
   */
  resolve?(options: Checked): Config;
  /** The schema of the game's own fields in a state. It validates saves as they load, so it must name every field. */
  readonly state: StandardSchemaV1<unknown, Own>;
  /**
   * Rejects a save that has the right shape but that no game could reach, by calling {@link invariant}.
   *
   * @param state - A loaded save that has passed the schema.
   */
  check?(state: NoInfer<Header<Config, Id> & Own>): void;
  /**
   * Save migrations, oldest first: for each change to the state's layout, a function from a whole save of the format
   * before to one of the next.
   */
  readonly migrations?: readonly ((saved: Record<string, unknown>) => Record<string, unknown>)[];
  /**
   * The actions and the schemas of their fields, without `tick`. The rules get only actions that pass. Each schema must
   * accept its own output unchanged.
   */
  readonly actions: Actions & ActionTable;

  /**
   * Sets up a new game.
   *
   * @param header - The options as `config`, and the `key` for random numbers.
   * @returns The game's own fields.
   */
  init(header: NoInfer<Header<Config, Id>>): NoInfer<Own> | Literals;
  /**
   * Plays one action. It is not called for a tick, or once the game is over.
   *
   * @param state - The game. Copy it rather than change it.
   * @param action - A valid action, with defaults filled in. It may still be illegal.
   * @returns The result of {@link accept} or {@link reject}.
   */
  step(state: NoInfer<Header<Config, Id> & Own>, action: NoInfer<ActionIn<Actions, 'output'>>): Stepped;
  /**
   * Lets time pass, which makes the game real-time. One call for `a + b` ticks must do the same as one for `a` and one
   * for `b`. It is not called once the game is over.
   *
   * @param state - The game.
   * @param ticks - How many sixtieths of a second pass: 1 to 216,000.
   * @returns The result of {@link accept}.
   */
  tick?(state: NoInfer<Header<Config, Id> & Own>, ticks: number): Ticked;
  /**
   * Lists the legal moves. It is not called once the game is over.
   *
   * @param state - The game.
   * @param player - Whose moves, in a multiplayer game.
   * @returns Every choice that `step` would accept. In a real-time game the kit appends the tick, unless you list one.
   */
  legalActions(
    state: NoInfer<Header<Config, Id> & Own>,
    player?: string,
  ): readonly (NoInfer<ActionIn<Actions> | Tick> | Literals)[];
  /**
   * Tells whether the game has ended. Left out, it never does.
   *
   * @param state - The game.
   * @returns True to have the kit reject further actions as `game-over`.
   */
  isOver?(state: NoInfer<Header<Config, Id> & Own>): Ends;
  /**
   * Gives the score so far.
   *
   * @param state - The game.
   * @param player - Whose score, in a multiplayer game.
   * @returns A number, where higher is better.
   */
  score(state: NoInfer<Header<Config, Id> & Own>, player?: string): number;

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
  repeat?(state: NoInfer<Header<Config, Id> & Own>): { readonly delay: number; readonly interval: number } | undefined;

  /**
   * Names the players, which makes the game multiplayer. The engine then has `toMove` and `winners` too.
   *
   * @param state - The game.
   * @returns The seats, in order.
   */
  seats?(state: NoInfer<Header<Config, Id> & Own>): Seats;
  /**
   * Tells whose turn it is. Left out, it is that of every seat with a legal action.
   *
   * @param state - A game that is not over.
   * @returns The seats that may choose now.
   */
  toMove?(state: NoInfer<Header<Config, Id> & Own>): readonly string[];
  /**
   * Tells who won. Left out, the seats with the best score did.
   *
   * @param state - A game that is over.
   * @returns The winning seats. None, or all, is a draw.
   */
  winners?(state: NoInfer<Header<Config, Id> & Own>): readonly string[];

  /**
   * Picks what a player may know. Leave out hidden information and the `key`.
   *
   * @param state - The game.
   * @param player - Who is looking, or `undefined` for a spectator.
   * @returns Plain JSON that shares no array or object with the state, unless that is frozen.
   */
  view(state: NoInfer<Header<Config, Id> & Own>, player?: string): View;
  /**
   * Draws a view as plain text, for the terminal and for test failures.
   *
   * @param view - What `view` returned.
   * @returns Lines joined by `\n`.
   */
  render(view: NoInfer<View>): string;
  /**
   * Makes a state that fits a view, so that bots and {@link search} can look ahead. The kit draws a new `key`, so
   * future dice need no code.
   *
   * @param view - What the player sees.
   * @param random - The source of whatever the view hides.
   * @param player - Whose view it is, in a multiplayer game.
   * @returns The game's own fields, plus `config` unless the options are the defaults.
   */
  imagine?(view: NoInfer<View>, random: Random, player?: string): Imagined | Literals;
  /**
   * Picks what a replay's checkpoints hash. Left out, it is the game's own fields. Before you change their layout, pin
   * the old one here, or stored replays stop verifying.
   *
   * @param state - The game.
   * @returns Plain JSON to hash.
   */
  fingerprint?(state: NoInfer<Header<Config, Id> & Own>): Json;

  /**
   * Filters out the events that would give away hidden information. Left out, everyone sees every event.
   *
   * @param events - The events of a step.
   * @param player - Who is looking, or `undefined` for a spectator.
   * @returns Those that the player may see.
   */
  visibleEvents?(
    events: readonly NoInfer<EventIn<Stepped | Ticked>>[],
    player?: string,
  ): readonly NoInfer<EventIn<Stepped | Ticked>>[];
  /**
   * Keeps a player from sending the host's actions or another player's. Left out, `legalActions` decides.
   *
   * @param action - A valid action.
   * @param player - Who sent it, or `undefined` to ask whether any player may.
   * @returns False if it is not theirs to send.
   */
  isPlayerAction?(action: NoInfer<ActionIn<Actions> | TickIf<Ticked>>, player?: string): boolean;
  /**
   * Tells whether an action of a real-time game is a whole move, as placing a piece is. A search then weighs only
   * those, and not the keys that lead to them. Left out, none is.
   *
   * @param action - A legal action.
   * @returns Whether it needs no ticks to take effect.
   */
  isPlacement?(action: NoInfer<ActionIn<Actions> | TickIf<Ticked>>): boolean;
  /** What the host does in tournaments and on leaderboards. Left out, nothing. */
  readonly schedule?: NoInfer<Schedule<Header<Config, Id> & Own, ActionIn<Actions> | Tick>>;
  /**
   * Estimates the work of an action for the verifier's limit, where options can make the rules slow. Left out, the cost
   * is 1 for an action plus 1 for each tick.
   *
   * @param state - The state that the action is played on.
   * @param action - A valid action.
   * @returns An upper estimate, in the units of {@link core.Limits.work | Limits.work}.
   */
  cost?(
    state: NoInfer<Header<Config, Id> & Own>,
    action: NoInfer<ActionIn<Actions, 'output'> | TickIf<Ticked>>,
  ): number;
  /**
   * An optimization: the function with which your rules copy a state. Each new or loaded state goes through it, so that
   * all have one object shape, which JavaScript engines run faster.
   *
   * @param state - A new or loaded state.
   * @returns An equal state.
   */
  copy?(state: NoInfer<Header<Config, Id> & Own>): NoInfer<Header<Config, Id> & Own>;
}

type EventIn<Result> = Result extends { readonly ok: true; readonly events: readonly (infer Event)[] } ? Event : never;

type ReasonIn<Result> = Result extends { readonly reason: infer Reason extends string } ? Reason : never;

// A function that the definition leaves out has the result `never`.
type TickIf<Ticked> = [Ticked] extends [never] ? never : Tick;
type GameOverIf<Ends> = [Ends] extends [never] ? never : 'game-over';

/** The members for seats, if the definition has `seats`. */
export type SeatedIf<Seats, State> = [Seats] extends [never] ? unknown : Seated<State>;

/** What a game's rules may return. */
export type Result<Config, Id extends string, Own> = Step<Header<Config, Id> & Own, unknown>;

/** The engine of a definition: one that can be searched, if the definition has `imagine`. */
export type Defined<Options, State, Actions, View, Stepped, Ticked, Ends, Imagined> = [Imagined] extends [never]
  ? Engine<
      Options,
      State,
      ActionIn<Actions> | TickIf<Ticked>,
      EventIn<Stepped | Ticked>,
      View,
      ReasonIn<Stepped | Ticked> | GameOverIf<Ends>
    >
  : SearchableEngine<
      Options,
      State,
      ActionIn<Actions> | TickIf<Ticked>,
      EventIn<Stepped | Ticked>,
      View,
      ReasonIn<Stepped | Ticked> | GameOverIf<Ends>
    >;

/** A definition of any game, as the kit's own code sees it. */
export type AnyDefinition = Definition<
  string,
  unknown,
  object,
  object,
  object,
  ActionTable,
  unknown,
  Step<unknown, unknown>,
  Step<unknown, unknown>,
  boolean,
  { readonly config?: unknown },
  readonly string[]
>;

/**
 * No value has this type. TypeScript types what a function returns before it has read the schemas, and would widen
 * `'left'` to `string`. It does not where a literal is expected, and this expects one in every field.
 */
export interface Literals {
  readonly [field: string]: '' | 0 | false | Literals | readonly ('' | 0 | false | Literals)[];
  readonly '~never': never;
}
