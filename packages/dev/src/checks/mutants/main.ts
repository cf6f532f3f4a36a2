// Mutation testing: `mutate [--new] [--concurrency N] [PACKAGE...]`. `--new` takes only what changed since the last release.
import assert from 'node:assert/strict';
import { parseArgs } from 'node:util';
import { Stryker } from '@stryker-mutator/core';
import { root } from '../../workspace.mjs';
import { allRuleCode, newRuleCode } from './scope';
import { settingsFor } from './settings';

const CORE_AND_RULES = ['core', 'tetromino', 'columns', 'maze', 'fantasy-land'];

const { values, positionals } = parseArgs({
  options: { new: { type: 'boolean' }, concurrency: { type: 'string' } },
  allowPositionals: true,
});
const concurrency = values.concurrency ? Number(values.concurrency) : '100%';

process.chdir(root);
for (const name of positionals.length > 0 ? positionals : CORE_AND_RULES) {
  const mutate = values.new ? newRuleCode(name) : allRuleCode(name);
  if (values.new && mutate.length === 0) {
    console.log(`No rule code of ${name} has changed since the last release`);
    continue;
  }
  const report = values.new ? `${name}.new` : name;
  const mutants = await new Stryker({ ...settingsFor(name, report), mutate, concurrency }).runMutationTest();
  // With no mutant that counts the score is NaN, which Stryker does not take to be below the floor.
  const isAnyKilled = mutants.some(({ status }) => status === 'Killed');
  assert(isAnyKilled, `No mutant of ${name} was killed`);
}
