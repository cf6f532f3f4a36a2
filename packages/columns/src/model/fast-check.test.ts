import { expect, test } from 'vitest';
import { fastCheck } from './fast-check';

test.each([{ type: 'move', direction: 'left' }, { type: 'move', direction: 'right' }, { type: 'rotate' }])(
  '%j needs no schema',
  (action) => {
    expect(fastCheck(action)).toBe(true);
  },
);
