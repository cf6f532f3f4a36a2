import { tetromino } from '@stepcade/tetromino';
import { expect, test } from 'vitest';
import { changedOptions } from './changed-options';

test.each([
  [{}, []],
  [{ preset: 'guideline' }, ['preset=guideline']],
  [{ preset: 'guideline', width: 8 }, ['preset=guideline', 'width=8']],
  [{ rules: { scoring: { hardDrop: 1000 } } }, ['rules.scoring.hardDrop=1000']],
])('the options %j are shown as %j', (options, expected) => {
  const changes = changedOptions(tetromino, tetromino.parseConfig(options));
  expect(changes.map((change) => change.join('='))).toEqual(expected);
});
