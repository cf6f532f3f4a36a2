import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readManifest, root } from '../workspace.mjs';
import { withRelease } from './changelog';

test('a release goes above the others, with its changesets in the order of their names', () => {
  const changesets = [
    { id: 'b', summary: 'Costs $& less.' },
    { id: 'a', summary: 'Does more.' },
  ];
  const changelog = withRelease('# Changelog\n\n## 1.0.0\n\nFirst.\n', '1.1.0', changesets);
  expect(changelog).toBe('# Changelog\n\n## 1.1.0\n\nDoes more.\n\nCosts $& less.\n\n## 1.0.0\n\nFirst.\n');
});

test('the changelog opens with the version of the packages', () => {
  const [, latest] = readFileSync(join(root, 'CHANGELOG.md'), 'utf8').match(/^## (.*)/m);
  expect(latest).toBe(readManifest(root).version);
});
