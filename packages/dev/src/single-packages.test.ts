import { expect, test } from 'vitest';
import { rootNameOf, singleNameOf } from './single-packages';

test.each([
  ['core', '@stepcade/core'],
  ['tetromino/fumen', '@stepcade/tetromino/fumen'],
  ['kit', '@stepcade/core/kit'],
])('stepcade/%s is %s', (subpath, single) => {
  expect(singleNameOf(subpath)).toBe(single);
  expect(rootNameOf(single)).toBe(`stepcade/${subpath}`);
});
