import { LAST_RELEASE } from '../../release/last';
import { capture } from '../../run';
import { isSource, root } from '../../workspace.mjs';
import { changedLines } from './changed-lines';

/** A `.types.ts` file is a test for the compiler, and never runs. */
const NOT_RULES = /\/(bots|texts)\/|\/worlds\/(thistledown|lantern-isles)\.ts$|\.types\.ts$/;
const SLOW_TESTS = /\/bots\/|\/(laws|limits)\.test\.ts$/;
const SHARED_TESTS = [
  'packages/golden/src/golden.test.ts',
  'packages/golden/src/answers/rules.test.ts',
  'packages/harness/src/fast-checks.test.ts',
  'packages/harness/src/real-time.test.ts',
];

const isRuleCode = (file: string) => isSource(file) && !NOT_RULES.test(file);

const sourcesOf = (name: string) => `packages/${name}/src`;

function filesOf(name: string): string[] {
  const listed = capture(root, 'git', 'ls-files', '--cached', '--others', '--exclude-standard', sourcesOf(name));
  return listed.split('\n');
}

/** The files of a package's rule code. */
export const allRuleCode = (name: string): string[] => filesOf(name).filter(isRuleCode);

/** Its lines that are new or rewritten since the last release, as `file:first-last`. Moving a file changes none. */
export function newRuleCode(name: string): string[] {
  const options = ['--find-renames', '--unified=0', '--no-color', '--src-prefix=a/', '--dst-prefix=b/'];
  const diff = capture(root, 'git', 'diff', ...options, LAST_RELEASE, '--', sourcesOf(name));
  return changedLines(diff)
    .filter(({ file }) => isRuleCode(file))
    .map(({ file, first, last }) => `${file}:${first}-${last}`);
}

/** Each of thousands of mutants faces only its own package's quick tests, and the quick ones that the games share. */
export function quickTests(name: string): string[] {
  const own = filesOf(name).filter((file) => file.endsWith('.test.ts') && !SLOW_TESTS.test(file));
  return [...own, ...SHARED_TESTS];
}
