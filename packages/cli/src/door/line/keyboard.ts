// The keys that a caller has pressed, and the wait for the next.
import { createLineEndFilter, ENTER, ESCAPE, ESCAPE_WAIT_MS, firstKey } from './keys';

/** Thrown when there will be no answer. */
export class Hangup extends Error {
  constructor(readonly why: 'closed' | 'idle' | 'timeUp') {
    super(why);
  }
}

export interface TimeLimits {
  readonly idleSeconds: number;
  /** In milliseconds since 1970. */
  readonly deadline: number;
  /** Called a few times a second during a wait, which it may end by throwing. */
  readonly check?: () => void;
}

/** Far more than anyone types ahead, and little enough that a flood costs nothing. */
const MOST_BUFFERED = 100_000;
const MS_BETWEEN_LOOKS = 200;
const CONTROL_C = '\x03';
const CONTROL_D = '\x04';

export type Keyboard = ReturnType<typeof createKeyboard>;

export function createKeyboard({ idleSeconds, deadline, check }: TimeLimits) {
  const filterLineEnds = createLineEndFilter();
  let buffered = '';
  let lastArrival = 0;
  let isClosed = false;
  let wake = () => {};

  function nap(): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, MS_BETWEEN_LOOKS);
      wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }

  /** The start of a sequence whose rest never came is the Escape key, and nothing of it is typed. */
  function readyKey(): string | undefined {
    const key = firstKey(buffered);
    if (key !== undefined || buffered === '' || Date.now() - lastArrival < ESCAPE_WAIT_MS) return key;
    buffered = '';
    return ESCAPE;
  }

  return {
    receive(text: string): void {
      buffered = (buffered + filterLineEnds(text)).slice(0, MOST_BUFFERED);
      lastArrival = Date.now();
      wake();
    },

    /** No more will come. What has come is still played. */
    end(): void {
      isClosed = true;
      wake();
    },

    discard(): void {
      buffered = '';
    },

    /** Waits for a key, and calls `meanwhile` a few times a second until it comes. */
    async next(meanwhile?: () => void): Promise<string> {
      const idleAt = Date.now() + 1000 * idleSeconds;
      for (; Date.now() < deadline; await nap()) {
        const key = readyKey();
        if (key === CONTROL_C || key === CONTROL_D || (key === undefined && isClosed)) throw new Hangup('closed');
        if (key !== undefined) {
          buffered = buffered.slice(key.length);
          return key;
        }
        if (Date.now() >= idleAt) throw new Hangup('idle');
        check?.();
        meanwhile?.();
      }
      throw new Hangup('timeUp');
    },

    /** Waits that long, unless the line closes. */
    async linger(ms: number): Promise<void> {
      const end = performance.now() + ms;
      while (!isClosed && performance.now() < end) await nap();
    },

    /** Has these keys come next. */
    putBack(keys: string): void {
      buffered = keys + buffered;
    },

    /** The whole lines that have been typed and not yet read. */
    linesAhead: (): string[] => buffered.split(ENTER).slice(0, -1),
  };
}
