import type { Opening } from './roster';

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
  end(score: number): void;
  /** Says goodbye, before its input closes. */
  quit?(): void;
}

/** A way to talk to a program. `thinkMs` is for programs that think until they are asked to stop. */
export type Protocol = (channel: Channel, settings: { readonly thinkMs: number }) => Conversation;
