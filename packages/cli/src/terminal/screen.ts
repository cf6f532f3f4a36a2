import { emitKeypressEvents, type Interface, type Key } from 'node:readline';
import { failCommand } from '../failure';

const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l'; // the other screen, no cursor, no wrapping
const LEAVE = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';
const FRAME_MS = 1000 / 60;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** A program that has the whole terminal. */
export interface Scene {
  /** Takes a key as a browser names it. Returns true to end. */
  key(name: string): boolean;
  /** The lines to show at this time, given how many there is room for. */
  frame(now: number, rows: number): readonly string[];
}

function nameOf(text: string | undefined, { name = '' }: Key): string {
  if (['up', 'down', 'left', 'right'].includes(name)) return `arrow${name}`;
  return name === 'return' ? 'enter' : name || (text ?? '');
}

/** Runs a scene until it ends or is interrupted, and says which. The terminal is put back on every way out. */
export async function show(scene: Scene): Promise<'ended' | 'interrupted'> {
  const { stdin, stdout } = process;
  if (!stdin.isTTY || !stdout.isTTY) failCommand('This needs a terminal, but standard input or output is redirected');
  const undo: (() => void)[] = [];
  const restore = () => {
    for (const step of undo.splice(0).reverse()) step();
  };
  const listen = (source: NodeJS.EventEmitter, event: string, listener: Parameters<NodeJS.EventEmitter['on']>[1]) => {
    source.on(event, listener);
    undo.push(() => source.off(event, listener));
  };

  try {
    return await new Promise((resolve, reject) => {
      const guarded = (run: () => void) => {
        try {
          run();
        } catch (error) {
          reject(error);
        }
      };
      let shown: readonly string[] = [];
      const draw = () => {
        const lines = scene.frame(performance.now(), stdout.rows || 24).slice(0, stdout.rows || 24);
        const rows = Array.from({ length: Math.max(lines.length, shown.length) }, (_, row) => row);
        const changes = rows
          .filter((row) => lines[row] !== shown[row])
          .map((row) => `\x1b[${row + 1};1H\x1b[2K${lines[row] ?? ''}`);
        if (changes.length > 0) stdout.write(changes.join(''));
        shown = lines;
      };

      stdin.on('error', () => resolve('interrupted')); // after a hang-up, even restoring the terminal fails
      emitKeypressEvents(stdin, { escapeCodeTimeout: 40 } as unknown as Interface);
      stdin.setRawMode(true).resume();
      stdout.write(ENTER);
      const timer = setInterval(() => guarded(draw), FRAME_MS);
      undo.push(() => {
        clearInterval(timer);
        stdin.setRawMode(false).pause();
        stdout.write(LEAVE);
      });
      listen(process, 'exit', restore);
      for (const signal of SIGNALS) listen(process, signal, () => resolve('interrupted'));
      listen(stdin, 'end', () => resolve('interrupted'));
      listen(stdout, 'resize', () => {
        shown = [];
        stdout.write('\x1b[2J');
      });
      listen(stdin, 'keypress', (text: string | undefined, key: Key) =>
        guarded(() => {
          if (key.ctrl && (key.name === 'c' || key.name === 'd')) resolve('interrupted');
          // Two quick Escapes arrive as one key.
          const names = key.sequence === '\x1b\x1b' ? ['escape', 'escape'] : key.ctrl ? [] : [nameOf(text, key)];
          if (names.some((name) => scene.key(name))) resolve('ended');
        }),
      );
    });
  } finally {
    restore();
  }
}
