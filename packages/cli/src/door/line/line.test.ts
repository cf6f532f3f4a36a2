import { describe, expect, test } from 'vitest';
import { testLine } from './line.fixture';

describe('typing', () => {
  test.each([
    ['an arrow whose ESC comes first', ['\x1b', '[A'], 'north'],
    ['an arrow in three pieces', ['\x1b', '[', 'D'], 'west'],
    ["the keypad's arrow", ['\x1b', 'O', 'B'], 'south'],
    ['an arrow with a telnet command inside', ['\x1b\xff', '\xf1[C'], 'east'],
    ['Escape and then an arrow', ['\x1b', '\x1b[A'], 'north'],
    ['Escape and then a word', ['\x1b', 'Owl\r'], 'Owl'],
    ['other keys in pieces', ['a\x1b[1', '5~\x1b[[', 'Ab\x1b[1;5', 'A\r'], 'ab'],
    ['a deleted letter', ['ab\x7fc\r'], 'ac'],
  ])('%s is read as it was meant', async (_, pieces, answer) => {
    const { line, caller } = testLine();
    const asked = line.ask('> ');
    await caller.types(pieces);
    expect(await asked).toBe(answer);
  });

  test('a sequence that is never finished takes nothing from what is typed later', async () => {
    const { line, caller } = testLine();
    const asked = line.ask('> ');
    await caller.types(['\x1b', '[A] ', '\x1b[', 'Ann\r'], 1500);
    expect(await asked).toBe('[A] Ann');
  });

  test.each(['\n', '\0'])('CR and %j end one line, even when they come apart', async (tail) => {
    const { line, caller } = testLine();
    await caller.types(['a\r', tail, `b\r${tail}c\n`]);
    for (const answer of 'abc') expect(await line.ask('> ')).toBe(answer);
  });

  test('a character of UTF-8 may come in pieces', async () => {
    const { line, caller } = testLine({ encoding: 'utf8' });
    await caller.types(['Zo\xc3', '\xab\r']);
    expect(await line.ask('> ')).toBe('Zoë');
  });

  test('byte 255 is never sent, since telnet would take it for a command', async () => {
    const { line, caller } = testLine();
    await caller.types('a\xff\xffb\r');
    await line.ask('> ');
    expect(caller.screen).toBe('> a b\r\n');
  });

  test('neither news nor telnet keeps an idle caller in', async () => {
    const { line, caller } = testLine({ idleSeconds: 2 });
    line.listen(() => 'News');
    const ending = line.ask('> ').catch(({ why }) => why);
    await caller.types(Array(5).fill('\xff\xf1'), 500);
    expect(await ending).toBe('idle');
  });

  test('news breaks in, and what was typed is shown again', async () => {
    const { line, caller } = testLine();
    const news = [];
    line.listen(() => news.pop() ?? '');
    const asked = line.ask('> ');
    await caller.types('wi');
    news.push('Bo challenges you!');
    await caller.waits(300);
    expect(caller.screen).toBe('> wi\r\nBo challenges you!\r\n> wi');
    await caller.types('th\r');
    expect(await asked).toBe('with');
  });
});

describe('paging', () => {
  function longText(settings) {
    const { line, caller } = testLine({ rows: 4, ...settings });
    line.say([...'1234567'].join('\n'));
    line.say('After');
    return { line, caller };
  }

  test('a page leaves a row for its prompt, and Enter or Space shows the next', async () => {
    const { line, caller } = longText();
    void line.ask('> ');
    await caller.waits(0);
    expect(caller.screen).toBe('1\r\n2\r\n3\r\n[Enter for more, Q to stop]');
    await caller.types('\r\n');
    expect(caller.screen).toMatch(/6\r\n\[Enter for more, Q to stop\]$/);
    await caller.types(' ');
    expect(caller.screen).toMatch(/7\r\nAfter\r\n> $/);
  });

  test.each([
    ['q', 'e'],
    ['s', 'se'],
  ])('%s skips the rest of that text only, and the next command is %s', async (key, command) => {
    const { line, caller } = longText();
    const asked = line.ask('> ');
    await caller.types([key, 'e\r']);
    expect(await asked).toBe(command);
    expect(caller.screen).not.toContain('4');
    expect(caller.screen).toContain('After');
  });

  test('a whole command that comes at its prompt is played, even q', async () => {
    const { line, caller } = longText();
    const asked = line.ask('> ');
    await caller.types('q\r');
    expect(await asked).toBe('q');
    expect(caller.screen).toMatch(/4.*7.*After/s);
  });

  test.each([{ isInteractive: false }, { rows: 0 }])('with %j nothing is held back', (settings) => {
    expect(longText(settings).caller.screen).toMatch(/7\r\nAfter\r\n$/);
  });

  test('a picture waits for any key', async () => {
    const { line, caller } = testLine();
    line.show('Picture\n');
    line.say('After');
    const asked = line.ask('> ');
    await caller.waits(0);
    expect(caller.screen).toBe('Picture\r\n[Press Enter]');
    await caller.types(['x', 'n\r']);
    expect(await asked).toBe('n');
  });

  test('what is held is sent when the line closes', async () => {
    const { line, caller } = longText();
    await line.close();
    expect(caller.screen).toMatch(/After\r\n$/);
  });
});

describe('confirming', () => {
  test.each([
    ['y', true, 'next'],
    ['YES', true, 'next'],
    ['n', false, 'next'],
    ['', false, 'next'],
    ['scores', false, 'scores'],
  ])('the answer %j is %s, and the next command is %s', async (answer, isYes, next) => {
    const { line, caller } = testLine();
    const asked = line.confirm('Sure? ');
    await caller.types([`${answer}\r`, 'next\r']);
    expect(await asked).toBe(isYes);
    expect(await line.ask('> ')).toBe(next);
  });

  test.each([
    ['n', true, 'n'],
    ['no', false, 'next'],
  ])('%j typed ahead is %s, and the next command is %s', async (ahead, isYes, next) => {
    const { line, caller } = testLine();
    await caller.types(`${ahead}\rnext\r`);
    expect(await line.confirm('Sure? ')).toBe(isYes);
    expect(await line.ask('> ')).toBe(next);
  });

  test('a script is never asked', async () => {
    const { line, caller } = testLine({ isInteractive: false });
    expect(await line.confirm('Sure? ')).toBe(true);
    expect(caller.screen).toBe('');
  });
});
