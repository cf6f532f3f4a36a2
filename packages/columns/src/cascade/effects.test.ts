import { clearOnce, resolveCascade } from '@stepcade/columns';
import { expect, test } from 'vitest';
import { drawn, read } from './boards.fixture';

const clearing = (effects, options) => clearOnce(read('2../3../111'), { ...options, onWave: () => effects });

test('an effect clears in the first visible row, and not above it', () => {
  const clear = [0, 1].map((y) => ({ x: 0, y }));
  expect(drawn(clearing({ clear }, { hiddenRows: 1 }).board)).toBe('2../.../...');
});

test.each([[{ x: -1, y: 0 }], [{ x: 0.5, y: 0 }], [{ x: 0 }], [null]])('%j is no cell to spawn in', (cell) => {
  expect(() => clearing({ spawn: [cell] })).toRefuse('invalid-option', 'onWave.spawn[0]', 'a cell of the 3 by 3 board');
});

test('what an effect spawns below the wave can match next', () => {
  const onWave = ({ matches }) => (matches[0].kind === 1 ? { spawn: [{ x: 2, y: 1, kind: 2 }] } : {});
  expect(drawn(resolveCascade(read('111/223'), { onWave }).board)).toBe('.../...');
});
