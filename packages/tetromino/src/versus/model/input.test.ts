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
  [{ growthInterval: 0 }, 'growthInterval'],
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

test.each([
  ['winners', (save) => Object.assign(save, { winners: ['1'] })],
  ['ticks', (save) => Object.assign(save, { ticks: 36_000 })],
  ['sides.1.piece', (save) => Object.assign(save.sides[1].piece, { x: 50 })],
  ['sides.1.sent', (save) => Object.assign(save.sides[1], { sending: [9] })],
  ['sides.2.waiting[0].due', (save) => Object.assign(save.sides[2].waiting[0], { due: 500 })],
  ['sides.2.waiting[0].hole', (save) => Object.assign(save.sides[2].waiting[0], { hole: 3 })],
])('a save that no match could reach is refused at %s', (path, damage) => {
  const save = structuredClone(primed([3]).play(clear('1'), 1).state);
  damage(save);
  const load = () => deserialize(versus, JSON.stringify(save));
  expect(load).toThrow(expect.objectContaining({ code: 'invalid-state', path }));
});
