import { deserialize, hashState } from '@stepcade/core';
import { bcts, placements, random, srsPlus, tetromino } from '@stepcade/tetromino';
import { describe, expect, test } from 'vitest';
import { game, KEYS } from '../play.fixture';

const delayed = (options, rules) =>
  game({ preset: 'guideline', queue: 'ITLJ', ...options, rules: { entryDelay: 6, clearDelay: 20, ...rules } });

const types = ({ events }) => events.map(({ type }) => type);

test('the first piece is in play at once', () => {
  expect(delayed().view).toMatchObject({ piece: { shape: 'I' }, delay: null });
});

test('after a lock no piece is in play until the entry delay has passed', () => {
  const played = delayed().play('!');
  expect(played.view).toMatchObject({ piece: null, over: false, delay: { ticks: 6, turn: null, hold: false } });
  expect(played.view.next[0]).toBe('T');
  expect(played.play(5).view.delay.ticks).toBe(1);
  expect(played.play(1).events).toEqual([{ type: 'entered', shape: 'T' }]);
  expect(played.view).toMatchObject({ piece: { fall: 0 }, delay: null });
});

test('a clear adds the clear delay, and its rows go at once', () => {
  const played = delayed({ board: ['###....###'] }).play('!');
  expect(played.view.delay.ticks).toBe(26);
  expect(played.stack).toEqual([]);
});

test('with a clear delay alone, only a clear waits', () => {
  expect(delayed({}, { entryDelay: 0 }).play('!').view.piece.shape).toBe('T');
});

test('a hold in play has no delay', () => {
  expect(delayed().play('h').view.piece.shape).toBe('T');
});

describe('in a delay', () => {
  test.each(['<', 'v', '!', { type: 'place', x: 4, y: 18, rotation: 0 }])('%j is rejected', (move) => {
    expect(delayed().play('!').refusal(move)).toBe('no-piece');
  });

  test('turns, the hold, the aids and the tick are legal, and there are no placements', () => {
    const { state, view } = delayed().play('!');
    expect(tetromino.legalActions(state)).toEqual([KEYS.r, KEYS.l, KEYS.h, KEYS.n, KEYS.s, { type: 'tick' }]);
    expect(placements(view)).toEqual([]);
  });

  test('the last turn that is asked for applies as the piece enters', () => {
    const played = delayed().play('!r', 2, 'l');
    expect(played.view.delay.turn).toBe('ccw');
    expect(types(played.play(4))).toEqual(['entered', 'rotated']);
    expect(played.view.piece.rotation).toBe(3);
  });

  test('a hold applies before the turn, and uses up the hold of the piece that it brings in', () => {
    const played = delayed().play('!rh');
    expect(played.view).toMatchObject({ hold: null, canHold: false, delay: { hold: true } });
    expect(played.refusal('h')).toBe('already-held');
    expect(types(played.play(6))).toEqual(['entered', 'held', 'entered', 'rotated']);
    expect(played.view).toMatchObject({ hold: 'T', canHold: false, piece: { shape: 'L', rotation: 1 } });
  });

  test("the last piece's hold does not carry over", () => {
    expect(delayed().play('h!', 6).view).toMatchObject({ hold: 'I', canHold: true, piece: { shape: 'L' } });
  });

  test('what the rules lack cannot be asked for', () => {
    expect(delayed().play('!').refusal('f')).toBe('not-in-rules');
    expect(delayed({}, { hold: false }).play('!').refusal('h')).toBe('not-in-rules');
    expect(delayed({}, { kicks: srsPlus }).play('!f', 6).view.piece.rotation).toBe(2);
  });

  test('garbage rises, and the piece then enters as usual', () => {
    const played = delayed({ garbage: true }).play('!', { type: 'garbage', rows: 2, hole: 0 });
    expect(played.stack).toEqual(['...IIII...', '.#########', '.#########']);
    expect(played.play(6).view.piece.shape).toBe('T');
  });

  test('garbage can end the game', () => {
    const played = delayed({ garbage: true }).play('!', { type: 'garbage', rows: 40, hole: 0 });
    expect(played.view).toMatchObject({ over: true, delay: null });
  });

  test('hidden blocks stay hidden', () => {
    expect(delayed({ initialHeight: 3, hidden: true }).play('!').stack.join('')).not.toContain('#');
  });

  test('the hash tells the ticks left, the turn and the hold', () => {
    const hashes = ['', 'r', 'l', 'h', 1].map((move) => tetromino.fingerprint(delayed().play('!', move).state));
    expect(new Set(hashes.map(hashState)).size).toBe(5);
  });

  test.each(Object.entries({ bcts, random }))('%s waits for the piece', (_name, bot) => {
    const played = delayed().play('!');
    played.hand(bot, 1);
    expect(played.view.piece.shape).toBe('T');
  });
});

test('a bot that places plays the same game with delays as without', () => {
  const [plain, waiting] = [delayed({}, { entryDelay: 0, clearDelay: 0 }), delayed()];
  plain.hand(bcts, 30);
  waiting.hand(bcts, 30);
  expect(waiting.state.table).toEqual(plain.state.table);
});

test('delays of 0 leave the options as they are without', () => {
  expect(tetromino.parseConfig({ rules: { entryDelay: 0, clearDelay: 0 } })).toEqual(tetromino.parseConfig({}));
});

test.each([
  ['longer than the rules allow', delayed().play('!').state, 27],
  ['beside a piece in play', delayed().state, 1],
  ['under rules that have none', { ...game().state, piece: null }, 1],
])('a save with a delay %s is refused', (_name, state, ticks) => {
  const save = JSON.stringify({ ...state, table: { ...state.table, delay: { ticks, turn: null } } });
  expect(() => deserialize(tetromino, save)).toThrow('table.delay');
});

test('an aid can be switched during a delay', () => {
  const played = delayed({ showShadow: false }).play('!').play('n');
  expect(played.events).toEqual([{ type: 'toggled', aid: 'next', on: false }]);
  expect(played.play('n').events).toEqual([{ type: 'toggled', aid: 'next', on: true }]);
});
