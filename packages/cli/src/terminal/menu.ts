// The legal actions as a list to choose from, for a game that has no keys.
import { isContainer, printable } from '@stepcade/core/internal';
import type { TerminalGame } from './game';
import type { Colours } from './paint';

export const MENU_HELP = [
  ['choose', 'up, down, or type to narrow the list'],
  ['play', 'enter'],
];

/** An action in words, such as `guess code 7`. */
function wordsOf(value: unknown): string[] {
  if (!isContainer(value)) return [`${value}`];
  if (Array.isArray(value)) return value.flatMap(wordsOf);
  const { type, ...fields } = value as Record<string, unknown>;
  const rest = Object.entries(fields).flatMap(([name, inner]) => [name, ...wordsOf(inner)]);
  return type === undefined ? rest : [`${type}`, ...rest];
}

/** Whether each typed word fits one of the action's, in order. */
function fits(words: readonly string[], typed: readonly string[], test: (word: string, start: string) => boolean) {
  let found = 0;
  for (const word of words) if (found < typed.length && test(word.toLowerCase(), typed[found])) found++;
  return found === typed.length;
}

export function createMenu(game: TerminalGame) {
  let typed = '';
  let cursor = 0;

  /** Those that have the typed words whole come first, so that `1` offers 1 before 10. */
  function entries() {
    const wanted = typed.split(' ').filter(Boolean);
    const all = game.choices().map((action) => ({ action, words: wordsOf(action) }));
    const whole = all.filter(({ words }) => fits(words, wanted, (word, start) => word === start));
    const begun = all.filter(({ words }) => fits(words, wanted, (word, start) => word.startsWith(start)));
    const list = [...new Set([...whole, ...begun])];
    cursor = Math.max(0, Math.min(cursor, list.length - 1));
    return list;
  }

  function retype(text: string): void {
    typed = text;
    cursor = 0;
  }

  function playChosen(): void {
    const list = entries();
    if (list.length > 0) game.live.dispatch(list[cursor].action);
    retype('');
  }

  return {
    /** Says whether the menu has a use for the key. */
    press(key: string): boolean {
      if (key === 'arrowup') cursor--;
      else if (key === 'arrowdown') cursor++;
      else if (key === 'enter') playChosen();
      else if (key === 'backspace') retype(typed.slice(0, -1));
      else if (key === 'space') retype(`${typed} `);
      else if ([...key].length === 1 && key !== '?') retype(typed + key.toLowerCase());
      else return false;
      return true;
    },
    lines(room: number, { bold, dim }: Colours): string[] {
      const list = entries();
      const shown = Math.max(1, room - 1);
      const first = Math.max(0, cursor - shown + 1);
      const rows = list.slice(first, first + shown).map(({ words }, at) => {
        const label = printable(words.join(' '));
        return first + at === cursor ? bold(`> ${label}`) : `  ${label}`;
      });
      return [`Your move: ${printable(typed)}${dim(`  (${list.length} to choose from)`)}`, ...rows];
    },
  };
}
