import { verifyReplay } from '@stepcade/core';
import { expect, test } from 'vitest';
import { verifyReplay as byItsPath } from '../../../core/src/index';

test('a package is the same code by its name and by its path', () => {
  expect(verifyReplay).toBe(byItsPath);
});
