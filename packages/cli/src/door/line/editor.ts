// The line is raw both ways, so the door does its own echo and editing.
import stringWidth from 'string-width';
import type { Keyboard } from './keyboard';
import { arrowOf, ENTER } from './keys';

const LONGEST_LINE = 2000;
const BACKSPACES = ['\b', '\x7f'];

/** What takes this text off the end of the screen's last row, on any terminal. */
export const erasing = (text: string): string => '\b \b'.repeat(stringWidth(text));

/**
 * Reads one line. An arrow key on an empty line is the whole of it.
 * Whatever `news` returns meanwhile is shown at once, and the prompt and the typing again below it.
 */
export async function editLine(
  keyboard: Keyboard,
  send: (text: string) => void,
  prompt: string,
  news: () => string,
): Promise<string> {
  const typed: string[] = [];
  const interrupt = () => {
    const text = news();
    if (text !== '') send(`\n${text}\n${prompt}${typed.join('')}`);
  };
  send(prompt);
  for (;;) {
    const key = await keyboard.next(interrupt);
    const arrow = typed.length === 0 ? arrowOf(key) : undefined;
    if (arrow || key === ENTER) {
      send(`${arrow ?? ''}\n`);
      return arrow ?? typed.join('').trim();
    }
    if (BACKSPACES.includes(key)) {
      send(erasing(typed.pop() ?? ''));
    } else if (!/\p{Cc}/u.test(key) && typed.join('').length + key.length <= LONGEST_LINE) {
      typed.push(key);
      send(key);
    }
  }
}
