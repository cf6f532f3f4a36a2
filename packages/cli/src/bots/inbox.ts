// What a program has written, line by line, in bounded memory.
import { describe, Forfeit } from '@stepcade/core/internal';

/** The most characters that may be waiting to be read, in one line or in many. */
const MOST_UNREAD = 1_000_000;

export function createInbox(onFlood: (fault: string) => void) {
  const decoder = new TextDecoder();
  let unread = '';
  let fault: string | null = null;
  let wake = () => {};

  return {
    add(bytes: Uint8Array): void {
      if (fault !== null) return;
      unread += decoder.decode(bytes, { stream: true });
      if (unread.length > MOST_UNREAD)
        onFlood(`The bot wrote more than the limit of ${MOST_UNREAD} characters at once`);
      wake();
    },
    /** No more is to come. Whole lines that came before can still be received, unless `discard`. */
    close(reason: string, { discard }: { readonly discard: boolean }): void {
      fault ??= reason;
      if (discard) unread = '';
      wake();
    },
    hasUnread: () => unread !== '',
    async receive(): Promise<unknown> {
      while (!unread.includes('\n')) {
        if (fault !== null) throw new Forfeit(fault);
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      }
      const end = unread.indexOf('\n');
      const line = unread.slice(0, end);
      unread = unread.slice(end + 1);
      return parseLine(line);
    },
  };
}

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    throw new Forfeit(`The bot wrote ${describe(line.trimEnd())}, which is not JSON`);
  }
}
