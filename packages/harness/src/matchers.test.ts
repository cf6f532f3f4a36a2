import { StepcadeError } from '@stepcade/core';
import { maze } from '@stepcade/maze';
import { expect, test } from 'vitest';

const noLives = () => maze.init(1, { lives: 0 });

test('toRefuse wants the code, the path and the message', () => {
  expect(noLives).toThrow(StepcadeError);
  expect(noLives).toRefuse('invalid-option', 'lives', /got 0/);
  expect(noLives).not.toRefuse('invalid-action', 'lives');
  expect(noLives).not.toRefuse('invalid-option', 'layout');
  expect(noLives).not.toRefuse('invalid-option', 'lives', /got 1/);
});

test('toRefuse takes neither success nor another kind of error', () => {
  const lookalike = () => {
    throw Object.assign(new TypeError('No'), { code: 'invalid-option', path: 'lives' });
  };
  expect(() => maze.init(1)).not.toRefuse('invalid-option', 'lives');
  expect(lookalike).not.toRefuse('invalid-option', 'lives');
});
