import { clearOnce, findSwaps, resolveCascade, settle } from '@stepcade/columns';
import { expect, test } from 'vitest';
import { CRATE, HOLE, read } from './boards.fixture';

// `a` and `b` lie side by side, and `c` stands on the block below it.
const joined = { 11: { side: 'right', single: 1 }, 12: { side: 'left', single: 2 }, 13: { side: 'down', single: 3 } };
const rules = { joined, fixed: [CRATE], holes: [HOLE] };

test.each([
  ['a pair falls as one', 'ab/../..', '../../ab'],
  ['either half holds it up', 'ab/../.4', '../ab/.4'],
  ['it falls until either half lands', 'ab/../../4.', '../../ab/4.'],
  ['it holds up what is above', '5./ab/.X', '5./ab/.X'],
  ['what is below it falls away', 'ab/4X/..', 'ab/.X/4.'],
  ['it follows what it rests on', 'ab./.ab/...', '.../ab./.ab'],
  ['it rests on a hole', 'c/4/#/.', 'c/4/#/.'],
  ['a half may be joined to a plain block', 'a4/.5', 'a4/.5'],
  ['a half with no partner is its single', 'a./.5', '../15'],
  ['when one half is cleared, the other falls as its single', 'ab/1./1.', '../../.2'],
  ['that may start a chain', 'ab../1.../1.22', '..../..../....'],
])('%s', (_name, before, after) => {
  expect(resolveCascade(read(before), rules).board).toEqual(read(after));
});

test('a wave reports the half that became single', () => {
  expect(clearOnce(read('11ab'), rules)).toMatchObject({ board: read('...2'), spawned: [{ x: 3, y: 0, kind: 2 }] });
});

test('a half is not joined to what is spawned in the place of its partner', () => {
  const onWave = () => ({ spawn: [{ x: 2, y: 0, kind: 5 }] });
  expect(resolveCascade(read('11ab'), { ...rules, onWave }).board).toEqual(read('..52'));
});

test('a pair cannot be swapped', () => expect(findSwaps(read('ab11'), rules)).toEqual([]));

test('each wave has the board after it', () => {
  const { waves } = resolveCascade(read('ab../1.../1.22'), { ...rules, boards: true });
  expect(waves.map(({ board }) => board)).toEqual([read('..../..../.222'), read('..../..../....')]);
});

test('a block that two halves claim is named', () => {
  expect(() => settle(read('a4b'), rules)).toRefuse('invalid-argument', 'board[0][1]');
});

test.each([
  ['joined.11', { slide: true }],
  ['joined.11', { fixed: [11] }],
  ['joined.11', { joined: { 11: { side: 'up', single: 11 } } }],
  ['joined.11.side', { joined: { 11: { side: 'north', single: 1 } } }],
  ['refill', { refill: () => 11 }],
])('a fault at %s is named', (path, options) => {
  expect(() => settle([[0]], { ...rules, ...options })).toRefuse('invalid-option', path);
});
