// The caller's line: raw bytes both ways, so the door does its own echo, editing and line ends.
import { stripVTControlCharacters } from 'node:util';
import iconv from 'iconv-lite';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';

export interface LineSettings {
  readonly encoding: 'cp437' | 'utf8';
  readonly ansi: boolean;
  readonly idleSeconds: number;
  /** In milliseconds since 1970. */
  readonly deadline: number;
  /** Gets all that the caller sees, without colours. */
  readonly transcribe?: (text: string) => void;
}

/** Thrown out of `ask` when there will be no answer. */
export class Hangup extends Error {
  constructor(readonly why: 'closed' | 'idle' | 'timeUp') {
    super(why);
  }
}

export interface Line {
  say(text: string): void;
  ask(prompt: string): Promise<string>;
  minutesLeft(): number;
  close(): void;
}

const COLUMNS = 79;
const LONGEST_LINE = 2000;
/** Far more than anyone types ahead, and little enough that a flood costs nothing. */
const MOST_BUFFERED = 100_000;
const LONGEST_TIMER = 2 ** 31 - 1;
const ARROWS: Record<string, string | undefined> = { A: 'north', B: 'south', C: 'east', D: 'west' };
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** A line end, an escape sequence, or one character. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it is there to find
const TOKEN = /^(?:\r[\n\0]?|\x1b(?:\[[0-?]*[ -/]*[@-~]|O.)|.)/su;

export function openLine({ encoding, ansi, idleSeconds, deadline, transcribe }: LineSettings): Line {
  const { stdin, stdout } = process;
  const decoder = iconv.getDecoder(encoding);
  let buffered = '';
  let isClosed = false;
  let isAfterReturn = false;
  let wake = () => {};
  const receive = (bytes: Buffer) => {
    buffered = (buffered + decoder.write(bytes)).slice(0, MOST_BUFFERED);
    wake();
  };
  const end = () => {
    isClosed = true;
    wake();
  };
  const interrupt = () => {
    buffered = '';
    end();
  };
  if (stdin.isTTY) stdin.setRawMode(true);
  stdin.on('data', receive).on('end', end).on('error', end);
  for (const signal of SIGNALS) process.on(signal, interrupt);

  function send(text: string): void {
    const plain = stripVTControlCharacters(text);
    // In CP437 a no-break space is byte 255, which telnet takes for a command.
    stdout.write(iconv.encode((ansi ? text : plain).replaceAll('\u00a0', ' ').replaceAll('\n', '\r\n'), encoding));
    transcribe?.(plain);
  }

  async function nextToken(): Promise<string> {
    while (buffered === '' && !isClosed && Date.now() < deadline) {
      const wait = Math.min(1000 * idleSeconds, deadline - Date.now(), LONGEST_TIMER);
      const hasWoken = await new Promise<boolean>((resolve) => {
        const timer = setTimeout(() => resolve(false), wait);
        wake = () => {
          clearTimeout(timer);
          resolve(true);
        };
      });
      if (!hasWoken && wait === 1000 * idleSeconds) throw new Hangup('idle');
    }
    if (Date.now() >= deadline) throw new Hangup('timeUp');
    const [token] = TOKEN.exec(buffered) ?? [];
    if (token === undefined || token === '\x03' || token === '\x04') throw new Hangup('closed');
    buffered = buffered.slice(token.length);
    const isTail = isAfterReturn && token === '\n'; // of a line end that came in two pieces
    isAfterReturn = token === '\r';
    return isTail ? nextToken() : token;
  }

  async function ask(prompt: string): Promise<string> {
    send(prompt);
    const typed: string[] = [];
    for (;;) {
      const token = await nextToken();
      const arrow = token[0] === '\x1b' && typed.length === 0 ? ARROWS[token[2]] : undefined;
      if (arrow || token[0] === '\r' || token === '\n') {
        send(`${arrow ?? ''}\n`);
        return arrow ?? typed.join('').trim();
      }
      if (token === '\b' || token === '\x7f') {
        send('\b \b'.repeat(stringWidth(typed.pop() ?? '')));
      } else if (!/\p{Cc}/u.test(token) && typed.join('').length + token.length <= LONGEST_LINE) {
        typed.push(token);
        send(token);
      }
    }
  }

  return {
    say: (text) => send(`${wrapAnsi(text, COLUMNS, { trim: false, hard: true })}\n`),
    ask,
    minutesLeft: () => Math.ceil((deadline - Date.now()) / 60_000),
    close() {
      for (const signal of SIGNALS) process.off(signal, interrupt);
      if (stdin.isTTY) stdin.setRawMode(false);
      stdin.destroy();
    },
  };
}
