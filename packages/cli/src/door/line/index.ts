// The caller's line: text and pictures out, and lines of typing in.
import { stripVTControlCharacters } from 'node:util';
import { type TextPack, textOf } from '@stepcade/fantasy-land';
import iconv from 'iconv-lite';
import { wrap } from '../visit/layout';
import type { Connection } from './connection';
import { editLine } from './editor';
import { createKeyboard, type Keyboard, type TimeLimits } from './keyboard';
import { createKeyDecoder, ENTER } from './keys';
import { createPager } from './pager';
import { createTelnetFilter } from './telnet';

export { Hangup } from './keyboard';

export interface LineSettings extends TimeLimits {
  readonly connection: Connection;
  /** Of what is sent. */
  readonly encoding: 'cp437' | 'utf8';
  readonly ansi: boolean;
  /** Whether the caller may be kept waiting at the end of a page, or asked to confirm. */
  readonly isInteractive: boolean;
  /** How long the last words stay before the line is given back, since a board then clears the screen. */
  readonly lingerMs?: number;
  readonly columns?: number;
  /** 0 for no paging. */
  readonly rows?: number;
  /** Gets all that the caller sees, without colours. */
  readonly transcribe?: (text: string) => void;
}

/** What a picture must suit. */
export interface Terminal extends Pick<LineSettings, 'encoding' | 'ansi'> {
  readonly columns: number;
}

export interface Line {
  readonly terminal: Terminal;
  /** The columns that text is wrapped to. */
  readonly width: number;
  say(text: string): void;
  /** Sends a picture as it is, and lets the caller look at it. */
  show(picture: string): void;
  ask(prompt: string): Promise<string>;
  confirm(prompt: string): Promise<boolean>;
  /** Has whatever `news` returns break in on any prompt. */
  listen(news: () => string): void;
  minutesLeft(): number;
  close(): Promise<void>;
}

const USUAL_COLUMNS = 80;
const USUAL_ROWS = 24;
export const FEWEST_COLUMNS = 20;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const YES = /^y(?:es)?$/i;
const NO = /^(?:no?)?$/i;
/** A bare `n` is not among them, since typed ahead it means north. */
const PLAIN_ANSWER = /^(?:y|yes|no)$/i;

/** Feeds the keyboard until the function that it returns is called. */
function attach(keyboard: Keyboard, { connection }: LineSettings): () => void {
  const decode = createKeyDecoder();
  const filter = connection.isTelnet ? createTelnetFilter() : (bytes: Buffer) => bytes;
  connection.input.on('data', (bytes: Buffer) => keyboard.receive(decode(filter(bytes))));
  for (const event of ['end', 'error', 'close']) connection.input.on(event, keyboard.end);
  const interrupt = () => {
    keyboard.discard();
    keyboard.end();
  };
  for (const signal of SIGNALS) process.on(signal, interrupt);
  return () => {
    for (const signal of SIGNALS) process.off(signal, interrupt);
  };
}

export function openLine(settings: LineSettings, pack: TextPack): Line {
  const { connection, encoding, ansi, isInteractive, deadline, transcribe } = settings;
  const columns = Math.max(FEWEST_COLUMNS, settings.columns ?? USUAL_COLUMNS);
  const width = Math.min(columns, USUAL_COLUMNS) - 1; // many terminals add a row after a full one
  const keyboard = createKeyboard(settings);
  const detach = attach(keyboard, settings);
  let news = () => '';

  function send(text: string): void {
    const plain = stripVTControlCharacters(text);
    // In CP437 a no-break space is byte 255, which telnet takes for a command. Nothing else gives that byte.
    const shown = (ansi ? text : plain).replaceAll('\u00a0', ' ').replaceAll('\n', '\r\n');
    connection.write(iconv.encode(shown, encoding));
    transcribe?.(plain);
  }

  const pager = createPager(keyboard, send, {
    rows: (isInteractive && (settings.rows ?? USUAL_ROWS)) || Number.POSITIVE_INFINITY,
    more: textOf(pack, 'screen.more').slice(0, width),
    pause: textOf(pack, 'screen.pause').slice(0, width),
  });

  async function ask(prompt: string): Promise<string> {
    await pager.finish();
    return editLine(keyboard, send, prompt, () => wrap(news(), width).join('\n'));
  }

  /** A script is not asked, and nor is someone who has typed on. Any other command than an answer is a no, and is played. */
  async function confirm(prompt: string): Promise<boolean> {
    const [ahead] = keyboard.linesAhead();
    if (!isInteractive || (ahead !== undefined && !PLAIN_ANSWER.test(ahead.trim()))) return true;
    const answer = await ask(prompt);
    if (!YES.test(answer) && !NO.test(answer)) keyboard.putBack(answer + ENTER);
    return YES.test(answer);
  }

  return {
    terminal: { encoding, ansi, columns },
    width,
    say: (text) => pager.add({ rows: wrap(text, width) }),
    show: (picture) => pager.add({ picture }),
    ask,
    confirm,
    listen(source) {
      news = source;
    },
    minutesLeft: () => Math.ceil((deadline - Date.now()) / 60_000),
    async close() {
      pager.flush();
      await keyboard.linger(settings.lingerMs ?? 0);
      await connection.close();
      detach();
    },
  };
}
