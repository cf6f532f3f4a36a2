import type { StandardSchemaV1 } from '@standard-schema/spec';
import type { AnyEngine, Engine, Json, Schedule, SearchableEngine, Seated, Step, Tick } from '../contract';
import type { Random } from '../random/stream';
import type { ActionIn, ActionTable } from './action-table';
import type { Literals } from './literals';

/** The fields that the kit puts in every state, beside the game's own. Rules carry them along, as `...state` does. */
export interface Header<Config, Id extends string = string> {
  /** The game's id. */
  readonly engine: Id;
  /** The version of the state's layout: one more than there are `migrations`. */
  readonly format: number;
  /** There from rules version 2 on. */
  readonly rulesVersion?: number;
  /** The options, frozen, with every default filled in. */
  readonly config: Config;
  /** The key of the game's random streams, for {@link core.openStream}. It tells all that is to come: keep it out of views. */
  readonly key: string;
}

/**
 * What {@link defineEngine} takes. Every function must be pure. All the type parameters are inferred, from the schemas
 * and from what the functions return.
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
  /** The game's name in saves and replays. */
  readonly id: Id;
  /** 1 by default. Raise it whenever a change alters the outcome of any game. */
  readonly rulesVersion?: number;
  /** The engines of earlier rules versions. The new engine hands them their states, saves and replays. */
  readonly earlier?: readonly AnyEngine[];

  /** The options, each with a default. It must accept its own output, which replays store. None by default. */
  readonly options?: StandardSchemaV1<Options, Checked>;
  /**
   * Fills in the options that depend on others, and refuses with {@link fail} those that do not go together.
   * In TypeScript, give its parameter a type, so that the rules' `config` can be inferred from it.
   */
  resolve?(options: Checked): Config;
  /** The game's own fields in a state. It checks saves. */
  readonly state: StandardSchemaV1<unknown, Own>;
  /** Refuses, with {@link invariant}, a save of the right shape that no game could reach. */
  check?(state: NoInfer<Header<Config, Id> & Own>): void;
  /** For each change to the state's layout, a function that turns a save of the format before into one of the next. */
  readonly migrations?: readonly ((saved: Record<string, unknown>) => Record<string, unknown>)[];
  /** The actions, but for `tick`. The rules get only those that pass. A schema must take its own output unchanged. */
  readonly actions: Actions & ActionTable;

  /** The game's own fields at its start. */
  init(header: NoInfer<Header<Config, Id>>): NoInfer<Own> | Literals;
  /** Plays an action, and returns {@link accept} or {@link reject}. Once the game is over it is not called. */
  step(state: NoInfer<Header<Config, Id> & Own>, action: NoInfer<ActionIn<Actions, 'output'>>): Stepped;
  /** Lets `ticks` sixtieths of a second pass. With it, the game is real-time. Once the game is over it is not called. */
  tick?(state: NoInfer<Header<Config, Id> & Own>, ticks: number): Ticked;
  /** Every choice that `step` would accept now. The kit adds the tick, unless you give it a place in the list. */
  legalActions(
    state: NoInfer<Header<Config, Id> & Own>,
    player?: string,
  ): readonly (NoInfer<ActionIn<Actions> | Tick> | Literals)[];
  /** Whether the game has ended. Left out, it never does. */
  isOver?(state: NoInfer<Header<Config, Id> & Own>): Ends;
  /** The score so far. */
  score(state: NoInfer<Header<Config, Id> & Own>, player?: string): number;

  /** Who plays, in order, in a game of several seats. With it, the engine has `toMove` and `winners` too. */
  seats?(state: NoInfer<Header<Config, Id> & Own>): Seats;
  /** The seats that may choose now. By default, those that have a legal action. Once the game is over it is not called. */
  toMove?(state: NoInfer<Header<Config, Id> & Own>): readonly string[];
  /** The seats that have won: by default those with the best score. It is called only once the game is over. */
  winners?(state: NoInfer<Header<Config, Id> & Own>): readonly string[];

  /** What the player may know. It must share nothing with the state that is not frozen. */
  view(state: NoInfer<Header<Config, Id> & Own>, player?: string): View;
  /** Draws a view as plain text. */
  render(view: NoInfer<View>): string;
  /**
   * The game's own fields, and the `config` if it is not the default one, for a state that has this view. Draw what is
   * hidden from `random`. The kit draws the key.
   */
  imagine?(view: NoInfer<View>, random: Random, player?: string): Imagined | Literals;
  /** What checkpoints hash: by default the game's own fields. Before you change their layout, pin the old one here. */
  fingerprint?(state: NoInfer<Header<Config, Id> & Own>): Json;

  /** See {@link core.Engine.visibleEvents}. Left out, everyone sees every event. */
  visibleEvents?(
    events: readonly NoInfer<EventIn<Stepped | Ticked>>[],
    player?: string,
  ): readonly NoInfer<EventIn<Stepped | Ticked>>[];
  /** See {@link core.Engine.isPlayerAction}. */
  isPlayerAction?(action: NoInfer<ActionIn<Actions> | TickIf<Ticked>>, player?: string): boolean;
  /** See {@link core.Engine.schedule}. */
  readonly schedule?: NoInfer<Schedule<Header<Config, Id> & Own, ActionIn<Actions> | Tick>>;
  /** See {@link core.Engine.cost}. */
  cost?(
    state: NoInfer<Header<Config, Id> & Own>,
    action: NoInfer<ActionIn<Actions, 'output'> | TickIf<Ticked>>,
  ): number;
  /**
   * For speed alone: the function with which your rules copy a state. Each new or loaded state goes through it, so that
   * all have one shape, which JavaScript engines reward.
   */
  copy?(state: NoInfer<Header<Config, Id> & Own>): NoInfer<Header<Config, Id> & Own>;
  /**
   * For speed alone, where a step takes well under a microsecond: says whether unchecked input is plainly one of the
   * commonest actions, whole and valid. It must never be true of a tick. All else goes to the schemas.
   */
  fastCheck?(input: unknown): boolean;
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
