import { expect, test } from 'vitest';
import { commandOf, entriesFrom, specsIn } from './entries';

const read = (list) => entriesFrom(specsIn(list));

test.each([
  ['bcts', 'bcts', 'bcts'],
  ['me=./a/bot.mjs', 'me', './a/bot.mjs'],
  ['./a=b.mjs', 'a=b', './a=b.mjs'],
  ['exec:python3 -u bots/snake.py', 'snake', 'exec:python3 -u bots/snake.py'],
  ['exec:./fast --depth=3', 'fast', 'exec:./fast --depth=3'],
  ['me=exec:./fast --depth=3', 'me', 'exec:./fast --depth=3'],
  ['cc=tbp:cold-clear', 'cc', 'tbp:cold-clear'],
  ['me=exec:python3 -c "print(1,2)"', 'me', 'exec:python3 -c "print(1,2)"'],
])('%s is one entrant, named %s', (list, name, source) => {
  expect(read(list)).toEqual([{ name, source, whole: false }]);
});

test('whole: comes after the name, and is no part of the source', () => {
  expect(read('me=whole:exec:bot --x=1')).toEqual([{ name: 'me', source: 'exec:bot --x=1', whole: true }]);
});

test("a quote in a module's path does not hide the next comma", () => {
  expect(specsIn("./ann's.mjs,exec:bot 'a,b',./bo's.mjs")).toEqual(["./ann's.mjs", "exec:bot 'a,b'", "./bo's.mjs"]);
});

test.each(['', ',bcts', 'bcts,', 'bcts,,random'])('the empty entrant in "%s" is refused', (list) => {
  expect(() => read(list)).toThrow(/Expected a bot or a path/);
});

test('a command is split at spaces and quotes, and nothing in it is expanded', () => {
  const { words } = commandOf('exec:"my bot" $HOME * a;b > c');
  expect(words).toEqual(['my bot', '$HOME', '*', 'a;b', '>', 'c']);
});
