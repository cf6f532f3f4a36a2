// Mutation testing: `mutate [PACKAGE...]`.
import assert from 'node:assert/strict';
import { Stryker } from '@stryker-mutator/core';
import { root } from '../../workspace.mjs';
import { settingsFor } from './settings';

const CORE_AND_RULES = ['core', 'tetromino', 'columns', 'maze', 'fantasy-land'];

const named = process.argv.slice(2);

process.chdir(root);
for (const name of named.length > 0 ? named : CORE_AND_RULES) {
  process.env.MUTATING = name; // the test configuration then takes only this package's quick tests
  const mutants = await new Stryker(settingsFor(name)).runMutationTest();
  // With no mutant that counts the score is NaN, which Stryker does not take to be below the floor.
  const isAnyKilled = mutants.some(({ status }) => status === 'Killed');
  assert(isAnyKilled, `No mutant of ${name} was killed`);
}
