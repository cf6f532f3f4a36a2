import type { ActionOf, AnyEngine, ConfigOf, EventOf, Random, Replay, ScheduleOf, Seed, ViewOf } from '@stepcade/core';

/** @inline */
type Chooser<E extends AnyEngine> = (
  view: ViewOf<E>,
  legal: readonly ActionOf<E>[],
  random: Random,
  seat?: string,
) => ActionOf<E> | PromiseLike<ActionOf<E>>;

/** @inline */
export type RoomBot<E extends AnyEngine = AnyEngine> = () => Chooser<E> | PromiseLike<Chooser<E>>;

/**
 * The options of {@link createRoom}.
 *
 * @category Rooms
 */
export interface RoomOptions<E extends AnyEngine = AnyEngine> {
  /**
   * The game's seed. Whoever can guess it knows every card.
   * @defaultValue 256 bits from `crypto.getRandomValues`
   */
  readonly seed?: Seed;
  /** The game's options. Those left out take their defaults. */
  readonly config?: ConfigOf<E>;
  /** A replay to continue, as JSON text or parsed. It must verify, and match any `seed` or `config` that is given too. */
  readonly resume?: unknown;
  /**
   * When the host acts, as in a tournament.
   * @defaultValue The engine's own {@link core.Engine.schedule | schedule}
   */
  readonly schedule?: ScheduleOf<E>;
  /**
   * Bots by seat, which may be async. Each plays while nobody is connected to its seat. If one fails, or takes longer than
   * `turnMs`, or than 10 seconds without it, `standIn` makes that move.
   */
  readonly bots?: NoInfer<Readonly<Record<string, RoomBot<E>>>>;
  /**
   * The milliseconds that a seat has for each action in a turn-based game, from 1 up.
   * @defaultValue No limit
   */
  readonly turnMs?: number;
  /**
   * The bot that moves for a seat whose time is up.
   * @defaultValue A random legal action, which is also played if this one fails
   */
  readonly standIn?: NoInfer<RoomBot<E>>;
  /**
   * The ticks between a bot's actions in a real-time game, from 1 up.
   * @defaultValue `20`
   */
  readonly pace?: number;
  /** Told when a bot throws, is late or plays illegally, for your log. The room goes on. */
  readonly onBotError?: (error: unknown, seat: string) => void;
}

/**
 * A game on a server, from {@link createRoom}. Its methods need no `this`.
 *
 * @category Rooms
 */
export interface Room<E extends AnyEngine = AnyEngine> {
  /**
   * Gives a connection a seat, and sends it all that it needs to draw. Any earlier connection loses the seat.
   *
   * @param seat - Decide it by your own log-in. `null` is a spectator, and a solo game's seat takes any name.
   * @param send - Sends text to that client, in order. If it throws, the room goes on.
   * @returns The room's end of the connection.
   * @throws {@link core.StepcadeError} `invalid-argument` if the game has no such seat.
   */
  connect(seat: string | null, send: (text: string) => void): Link;
  /**
   * Lets time pass, for turn clocks and for a real-time game's ticks. A few calls a second are enough for turns.
   *
   * @param now - The time in milliseconds, as `performance.now()` gives it.
   * @throws {@link core.StepcadeError} `invalid-argument` unless `now` is a finite number.
   */
  frame(now: number): void;
  /**
   * Listens for every action, ticks and the host's included, before any client hears of it. So an action that you store
   * here, synchronously, is never acknowledged and then lost. If the listener throws, so does the call that led to it.
   * The room then stands still, and gives the listener that action again at each frame until it is taken.
   *
   * @param listener - Called with the action and all of its events, secret ones too.
   * @returns A function that unsubscribes.
   */
  onAction(listener: (action: ActionOf<E>, events: readonly EventOf<E>[]) => void): () => void;
  /**
   * Takes the replay so far. It holds the seed, so show it to no player until the game is over.
   *
   * @returns A replay that verifies, and that `resume` takes.
   * @throws {@link core.StepcadeError} `too-large` past a replay's default limits, such as 24 hours.
   */
  replay(): Replay<ConfigOf<E>, ActionOf<E>>;
  /** Whether the game has ended, so that the room can be dropped. */
  readonly over: boolean;
}

/**
 * A room's end of one connection, from {@link Room.connect}. Its methods need no `this`.
 *
 * @category Rooms
 */
export interface Link {
  /**
   * Takes a message from the client. A bad one never throws: the client is sent a refusal.
   *
   * @param text - What the client's `send` was given.
   */
  receive(text: string): void;
  /** Ends the connection. The seat stays in the game, with its clock running. */
  close(): void;
}
