import { columns, scoreWaves } from '@stepcade/columns';
import { deserialize } from '@stepcade/core';
import { expect, test } from 'vitest';
import { at } from '../play.fixture';

test.each([
  [{ board: ['12.'] }, 'board[0]', /6 columns in row 0, got 3/],
  [{ board: ['......', '12M...'] }, 'board[1]', /row 1, column 2, got "M"/],
  [{ board: Array(14).fill('......') }, 'board', /at most 13 rows/],
  [{ queue: ['123', '1MM'] }, 'queue[1]', /all M/],
  [{ queue: ['12'] }, 'queue[0]', /3 blocks/],
  [{ board: ['M.....'] }, 'board[0]', /row 0, column 0/],
  [{ width: 257 }, 'width', /1 to 256/],
  [{ entryColumn: 6 }, 'entryColumn', /no such column/],
  [{ evilPerMille: 991 }, 'evilPerMille', /more than 1000/],
])('the options %j are refused', (options, path, message) => {
  expect(() => columns.init(0, options)).toRefuse('invalid-option', path, message);
});

test.each([
  [{ type: 'move' }, 'direction'],
  [at(0.5), 'column'],
  [at(0, -1), 'turns'],
  [{ type: 'hold' }, 'type'],
])('the action %j throws', (action, path) => {
  expect(() => columns.step(columns.init(0), action)).toRefuse('invalid-action', path);
});

const saved = columns.init(0);
const piece = (edit) => ({ piece: { ...saved.piece, ...edit } });
test.each([
  [{ stacks: [''] }, 'stacks'],
  [{ stacks: saved.stacks.with(0, 'E'.repeat(14)) }, 'stacks'],
  [{ stacks: saved.stacks.with(0, 'M') }, 'stacks[0]'],
  [{ queued: 1 }, 'queued'],
  [{ next: '12' }, 'next'],
  [piece({ blocks: 'M12' }), 'piece.blocks'],
  [piece({ x: 6 }), 'piece'],
  [piece({ y: 13 }), 'piece'],
  [piece({ y: 12, dropping: true }), 'piece.dropping'],
  [piece({ fall: 40 }), 'piece.fall'],
])('edited save %# is refused', (edit, path) => {
  expect(() => deserialize(columns, JSON.stringify({ ...saved, ...edit }))).toRefuse('invalid-state', path);
});

test.each([[null], [[null]], [[{ cleared: 3 }]]])('%j is no list of waves', (waves) => {
  expect(() => scoreWaves(waves)).toRefuse('invalid-argument', 'waves', /the waves of a cascade/);
});

test('input at the very edge of what is allowed is accepted', () => {
  const edge = { width: 256, entryColumn: 255, evilPerMille: 990 };
  const dropping = columns.step(columns.init(0, edge), { type: 'drop' }).state;
  expect(deserialize(columns, JSON.stringify(dropping))).toEqual(dropping);
  const tall = { ...saved, stacks: saved.stacks.with(0, 'E'.repeat(13)) };
  expect(deserialize(columns, JSON.stringify(tall))).toEqual(tall);
});
