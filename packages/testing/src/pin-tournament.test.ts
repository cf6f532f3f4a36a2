import { recordReplay } from '@stepcade/core';
import { assertReplay, assertTournament, pinTournament } from '@stepcade/testing';
import { bcts, random, tetromino } from '@stepcade/tetromino';
import { expect, test } from 'vitest';

const entrants = [
  { name: 'steady', bot: bcts },
  { name: 'wild', bot: random },
];
const pinned = pinTournament(tetromino, { entrants, seeds: [0, 'text'], config: { level: 1 }, maxActions: 40 });

/** `bcts`, until its sixth action. */
const laterOn = (change) => () => {
  const choose = bcts();
  let count = 0;
  return (...question) => (count++ < 5 ? choose(...question) : change());
};

const withSteady = (bot) => ({ entrants: [entrants[1], { name: 'steady', bot }] });

test('an unchanged tournament holds, however its file was saved', () => {
  assertTournament(tetromino, pinned, { entrants });
  assertTournament(tetromino, `\ufeff${JSON.stringify(JSON.parse(pinned), null, 2).replaceAll('\n', '\r\n')}`, {
    entrants,
  });
  expect(pinned.split('\n').length).toBeGreaterThan(80);
});

test('a changed bot is shown with both choices and the board', () => {
  expect(() => assertTournament(tetromino, pinned, withSteady(laterOn(() => ({ type: 'hardDrop' }))))).toThrow(
    /^"steady" on seed 0 differs at action 5: the bot chose otherwise.\n\nPinned: .*"place".*\nNow: .*"hardDrop".*The board.*Score/s,
  );
});

test('a bot that now throws is shown with its reason', () => {
  const failing = laterOn(() => JSON.parse('{'));
  expect(() => assertTournament(tetromino, pinned, withSteady(failing))).toThrow(
    /action 5: the bot.*forfeit: The bot threw/s,
  );
});

test('changed rules are shown with both scores', () => {
  function status(state) {
    const { over, score } = tetromino.status(state);
    return { over, score: score + 1000 * tetromino.view(state).lines };
  }
  expect(() => assertTournament({ ...tetromino, status }, pinned, { entrants })).toThrow(
    /"steady" on seed 0 differs at action \d+: the rules have changed.*score of (\d+)\n.*score of 1\1\n/s,
  );
});

test('rules that end a game sooner are to blame, not the bot', () => {
  const status = (state) => ({ ...tetromino.status(state), over: tetromino.view(state).lines > 2 });
  expect(() => assertTournament({ ...tetromino, status }, pinned, { entrants })).toThrow(/the rules have changed/);
});

test.each([
  [pinned, [entrants[0]], 'entrants'],
  [pinned.replace('"tetromino"', '"maze"'), entrants, 'pinned'],
  ['{"format":2}', entrants, 'pinned.format'],
])('another tournament is refused (%#)', (text, given, path) => {
  expect(() => assertTournament(tetromino, text, { entrants: given })).toRefuse('invalid-argument', path);
});

test('a stored replay that fails only for new fields says so', () => {
  const before = { ...tetromino, fingerprint: (state) => ({ well: { score: tetromino.status(state).score } }) };
  const stored = recordReplay(before, { seed: 1, actions: [{ type: 'hardDrop' }] });
  const grown = (state) => ({ well: { ...before.fingerprint(state).well, combo: 0 }, streak: 0 });
  expect(() => assertReplay({ ...before, fingerprint: grown }, stored)).toThrow(
    /only gained: streak, combo.*`fingerprint`/,
  );
  expect(() => assertReplay({ ...before, fingerprint: () => ({ well: { score: 5 }, streak: 0 }) }, stored)).toThrow(
    /diverged/,
  );
});
