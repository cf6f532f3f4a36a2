// Holds back what would scroll off the screen unread. It never takes a key that belongs to a command.
import { erasing } from './editor';
import type { Keyboard } from './keyboard';
import { ENTER, ESCAPE } from './keys';

export interface PagerSettings {
  /** The height of the screen, or `Infinity` for no paging. */
  readonly rows: number;
  /** The prompt after a page of text. */
  readonly more: string;
  /** The prompt after a picture. */
  readonly pause: string;
}

/** The rows of one text, or a picture, which may move the cursor and so cannot be cut into pages. */
type Block = { readonly rows: string[] } | { readonly picture: string };

const STOP_KEYS = ['q', 'Q', ESCAPE];

export function createPager(keyboard: Keyboard, send: (text: string) => void, { rows, more, pause }: PagerSettings) {
  const pageLength = Math.max(1, rows - 1); // the last row is the prompt's
  const held: Block[] = [];
  let room = pageLength;
  let isAfterPicture = false;
  let isCutShort = false;

  function sendWhatFits(): void {
    while (held.length > 0 && room > 0) {
      const [block] = held;
      isAfterPicture = 'picture' in block;
      isCutShort = false;
      if ('picture' in block) {
        send(block.picture);
        if (Number.isFinite(room)) room = 0;
      } else {
        const page = block.rows.splice(0, room);
        send(`${page.join('\n')}\n`);
        room -= page.length;
        isCutShort = block.rows.length > 0;
        if (isCutShort) return;
      }
      held.shift();
    }
  }

  /** Someone who has typed their next command is not waiting to read, and nor is a script. */
  const isTypedAhead = () => keyboard.linesAhead().some((line) => line.trim() !== '');

  /** Says whether the caller wants to read on. A key that means nothing here begins their next command. */
  async function wantsMore(prompt: string): Promise<boolean> {
    if (isTypedAhead()) return true;
    send(prompt);
    const key = await keyboard.next();
    send(erasing(prompt));
    if (key === ENTER || key === ' ' || (key !== ESCAPE && key.startsWith(ESCAPE))) return true;
    const isCommand = keyboard.linesAhead().length > 0;
    if (isCommand || !(isAfterPicture || STOP_KEYS.includes(key))) keyboard.putBack(key);
    return isCommand;
  }

  return {
    add(block: Block): void {
      held.push(block);
      sendWhatFits();
    },

    /** Shows all that is held, at the caller's pace, before a prompt. Stopping skips the rest of one text only. */
    async finish(): Promise<void> {
      while (held.length > 0 || (isAfterPicture && room === 0)) {
        const wants = await wantsMore(isAfterPicture ? pause : more);
        if (!wants && isCutShort) held.shift();
        room = pageLength;
        sendWhatFits();
      }
      room = pageLength;
      isAfterPicture = false;
    },

    /** Shows all that is held at once, and all that comes after it. */
    flush(): void {
      room = Number.POSITIVE_INFINITY;
      sendWhatFits();
    },
  };
}
