import { expect, test } from 'vitest';
import { drawWell } from './draw-well';

test('rows above the well have no walls, and captions start beside its first row and may run past its floor', () => {
  const marks = [
    { x: 2, y: -3, text: '@' },
    { x: 1, y: 0, text: ':' },
  ];
  const text = drawWell({ above: ['A..'], board: ['B..', 'CC.'] }, marks, ['one', false, 'two', 'three', 'four']);
  expect(text.split('\n')).toEqual(['   @', '', ' A', '|B:.| one', '|CC.| two', '+---+ three', '      four']);
});
