// The Python client and example, from the tarball. Run check:packages first.
import assert from 'node:assert/strict';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { installPython } from '../python';
import { capture, run } from '../run';
import { readManifest, root, tarballs } from '../workspace.mjs';
import { cleanUp, folder } from './processes';

const python = installPython();

try {
  const style = ['--config', 'python/ruff.toml', '--no-cache', 'python', 'examples', 'packages/bench'];
  run(root, python, '-m', 'ruff', 'check', ...style);
  run(root, python, '-m', 'ruff', 'format', '--check', ...style);
  run(
    root,
    python,
    '-m',
    'mypy',
    '--strict',
    '--cache-dir=.cache/mypy',
    'python/stepcade.py',
    'examples/learn.py',
    'packages/bench/src/learner.py',
  );

  writeFileSync(join(folder, 'package.json'), '{}');
  run(folder, 'npm', 'install', '--loglevel=error', join(tarballs, `stepcade-${readManifest(root).version}.tgz`));
  for (const file of ['python/stepcade.py', 'examples/learn.py']) {
    cpSync(join(folder, 'node_modules/stepcade', file), join(folder, file.replace(/.*\//, '')));
  }
  cpSync(join(root, 'python/test_stepcade.py'), join(folder, 'test_stepcade.py'));
  run(folder, python, '-m', 'unittest', 'test_stepcade');

  const standings = capture(folder, python, 'learn.py', '6');
  const meanOf = (name: string) => Number(new RegExp(`^\\d +${name} +[\\d,]+ +([\\d.]+)`, 'm').exec(standings)?.[1]);
  assert(meanOf('learnt') >= 100 * Math.max(1, meanOf('random')), standings);
  console.log(`A policy that Python learnt clears ${meanOf('learnt')} lines, and random ${meanOf('random')}`);
} finally {
  cleanUp();
}
