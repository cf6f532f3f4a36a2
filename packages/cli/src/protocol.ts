// How the command talks to a program. A game may bring a protocol of its own.

/** What a bot is told as a game starts. */
export interface Opening {
  /** The id of the game whose views it gets. */
  readonly game: string;
  readonly seat: string | undefined;
  /** The key of its own random stream. */
  readonly key: string;
}

/** What it is told as a game ends. Only a match has a `result` and a `rank`. */
export interface Ending {
  readonly score: number;
  readonly result?: 'win' | 'draw' | 'loss';
  readonly rank?: number;
}

/** A program's input and output, as JSON documents. */
export interface Channel {
  send(message: unknown): void;
  /** Its next document. If it has failed, or fails first, this rejects with a `Forfeit`. */
  receive(): Promise<unknown>;
  /** Whether it has written anything that has not been received. */
  hasUnread(): boolean;
  /** Waits, off the program's clock, which then starts again for its next answer. */
  pause(ms: number): Promise<void>;
}

/** The talk with one running program, over all its games. */
export interface Conversation {
  start(opening: Opening): void;
  choose(view: unknown, legal: readonly unknown[]): Promise<unknown>;
  end(ending: Ending): void;
  /** Says goodbye, before its input closes. */
  quit?(): void;
}

/** A way to talk to a program. `thinkMs` is for programs that think until they are asked to stop. */
export type Protocol = (channel: Channel, settings: { readonly thinkMs: number }) => Conversation;
