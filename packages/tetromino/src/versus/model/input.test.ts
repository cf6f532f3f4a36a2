import { deserialize } from '@stepcade/core';
import { tetromino } from '@stepcade/tetromino';
import { versus } from '@stepcade/tetromino/versus';
import { expect, test } from 'vitest';
import { clear, keys, match, primed } from '../play.fixture';

test('both wells start as the solo guideline game of the same seed', () => {
  const { rules: _rules, config: _config, ...solo } = tetromino.view(tetromino.init(9, { preset: 'guideline' }));
  expect(match({}, 9).view.sides).toMatchObject({ 1: { well: solo }, 2: { well: solo } });
});

test('both seats get the same pieces, however their turns fall', () => {
  const played = match({ well: { height: 60 } });
  const dealt = (seat) =>
    played.play(keys(seat, '!'.repeat(20)), 7).events.filter(({ event }) => event?.type === 'entered');
  const [first, second] = ['1', '2'].map((seat) => dealt(seat).map(({ event }) => event.shape));
  expect(first).toHaveLength(20);
  expect(second).toEqual(first);
});

test('the level stays where it starts, unless the rules give levels', () => {
  const levels = { rows: 10, max: null, counting: 'fromStart' };
  expect(versus.parseConfig({ well: { level: 7 } }).well.rules.levels.max).toBe(7);
  expect(versus.parseConfig({ well: { rules: { levels } } }).well.rules.levels).toEqual(levels);
});

test("a puzzle's queue is in no view", () => {
  expect(JSON.stringify(match({ well: { queue: 'TTTTTTSSSZZZ' } }).view)).not.toContain('SSSZZZ');
});

test.each([
  [{ well: { garbage: false } }, 'well.garbage'],
  [{ well: { goal: { lines: 40 } } }, 'well.goal'],
  [{ well: { initialHeight: 3, hidden: true } }, 'well.hidden'],
  [{ well: { width: 2 } }, 'well.width'],
  [{ well: { level: 0 } }, 'well.level'],
  [{ well: { board: ['#'] } }, 'well.board[0]'],
  [{ attack: 'fierce' }, 'attack'],
  [{ attack: { clears: [101] } }, 'attack.clears[0]'],
  [{ messiness: 30 }, 'messiness'],
  [{ messiness: Number.NaN }, 'messiness'],
  [{ garbageCap: 0 }, 'garbageCap'],
  [{ marginInterval: 0 }, 'marginInterval'],
  [{ preset: 'guideline' }, 'preset'],
])('the options %j are refused at %s', (options, path) => {
  const message = expect.stringContaining(`Invalid option ${path}: `);
  expect(() => versus.init(1, options)).toThrow(expect.objectContaining({ code: 'invalid-option', path, message }));
});

test.each([
  [{ player: '3', input: { type: 'hold' } }, 'player'],
  [{ player: 1, input: { type: 'hold' } }, 'player'],
  [{ player: '1' }, 'input'],
  [{ player: '1', input: { type: 'tick' } }, 'input.type'],
  [{ player: '1', input: { type: 'garbage', rows: 1, hole: 0 } }, 'input.type'],
  [{ player: '1', input: { type: 'move', direction: 'up' } }, 'input.direction'],
])('the input %j is malformed at %s', (fields, path) => {
  const play = () => versus.step(versus.init(1), { type: 'input', ...fields });
  expect(play).toThrow(expect.objectContaining({ code: 'invalid-action', path }));
});

test("an input is its own player's, and a tick is anyone's", () => {
  const [drop] = keys('1', '!');
  expect(versus.isPlayerAction(drop, '1')).toBe(true);
  expect(versus.isPlayerAction(drop, '2')).toBe(false);
  expect(versus.isPlayerAction({ type: 'tick' }, '2')).toBe(true);
});

test('a name that is no seat watches, and has no inputs', () => {
  expect(versus.view(versus.init(1), 'constructor').player).toBe(null);
  expect(versus.legalActions(versus.init(1), 'constructor')).toEqual([{ type: 'tick' }]);
});

/** At tick 21, when three rows are due in the second well. */
const saved = () => structuredClone(primed([3]).play(clear('1'), 21).state);
const ofMatch = (edit) => (save) => Object.assign(save, edit);
const ofSide = (seat, edit) => (save) => Object.assign(save.sides[seat], edit);
const waiting = (...all) => ofSide(2, { waiting: all.map((edit) => ({ rows: 1, due: 21, hole: null, ...edit })) });

function loadAfter(edit) {
  const save = saved();
  edit(save);
  return deserialize(versus, JSON.stringify(save));
}

test.each([
  ['winners', /another outcome/, ofMatch({ winners: ['1'] })],
  ['winners', /another outcome/, ofMatch({ ticks: 36_000, winners: ['2'] })],
  ['ticks', /would have ended/, ofMatch({ ticks: 36_000 })],
  ['ticks', /past maxTicks/, ofMatch({ ticks: 36_001, winners: ['1'] })],
  ['sides.1.piece', /^[^:]*: it is inside a wall/, (save) => Object.assign(save.sides[1].piece, { x: 50 })],
  ['sides.1.sent', /less than is on its way/, ofSide(1, { sending: [2, 2] })],
  ['sides.2.waiting[0].due', /so long/, waiting({ due: 42 })],
  ['sides.2.waiting[1].due', /older garbage/, waiting({}, { due: 20 })],
  ['sides.2.waiting[0].hole', /outside the well/, waiting({ hole: 10 })],
  ['sides.2.waiting[0].hole', /can have risen/, waiting({ due: 22, hole: 3 })],
  ['sides.2.waiting[1].hole', /can have risen/, waiting({}, { hole: 3 })],
])('a save that no match could reach is refused at %s', (path, message, damage) => {
  expect(() => loadAfter(damage)).toRefuse('invalid-state', path, message);
});

test('a save loads with garbage that has begun to rise, and more that has all its delay to wait', () => {
  expect(loadAfter(waiting({ hole: 9 }, { due: 41 })).sides[2].waiting).toHaveLength(2);
});

test('a match that ran out of time loads', () => {
  const { state } = match({ maxTicks: 5 }).play(5);
  expect(deserialize(versus, JSON.stringify(state))).toEqual(state);
});

test.each([
  [{ well: { garbage: false } }, /always take garbage/],
  [{ well: { goal: { lines: 40 } } }, /ends by a knockout/],
  [{ well: { initialHeight: 3, hidden: true } }, /blocks away/],
  [{ messiness: 30 }, /from 0 to 1/],
])('the refusal of %j says why', (options, message) => {
  expect(() => versus.init(1, options)).toThrow(message);
});

test('an input that its well rejects is rejected, for the same reason', () => {
  expect(match().play(keys('1', 'h')).refusal(keys('1', 'h')[0])).toBe('already-held');
});

test('a match has two seats, and no winner until it is over', () => {
  expect(versus.seats(versus.init(1))).toEqual(['1', '2']);
  expect(versus.winners(versus.init(1))).toEqual([]);
});
