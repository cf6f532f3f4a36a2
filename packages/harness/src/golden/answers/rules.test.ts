import { expect, test } from 'vitest';
import { goldenAnswers } from '../files';
import { RULE_ANSWERS } from './rules';

// A later release may add fields, but no item.
test.each(Object.entries(RULE_ANSWERS))('%s.answers.jsonl holds', (name, answer) => {
  expect(answer()).toMatchObject(goldenAnswers(name));
});
