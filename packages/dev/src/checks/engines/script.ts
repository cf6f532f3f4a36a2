import assert from 'node:assert/strict';
import { buildSync } from 'esbuild';
import { root, subpaths } from '../../workspace.mjs';

const programFor = (replays: readonly (readonly [name: string, text: string])[]) => `
  import { hashState, verifyReplay } from '@stepcade/core';
  import { ANSWERS } from './packages/harness/src/golden/answers';
  import { ENGINES } from './packages/harness/src/golden/engines';

  function outcomeOf(text) {
    const engine = ENGINES.find(({ id }) => id === JSON.parse(text).engine);
    const verdict = verifyReplay(engine, text);
    return verdict.ok ? hashState(verdict.state) : verdict.message;
  }
  const ends = ${JSON.stringify(replays)}.map(([name, text]) => [name, outcomeOf(text)]);
  const answers = Object.entries(ANSWERS).map(([name, answer]) => [name, hashState(JSON.stringify(answer()))]);
  globalThis.report = JSON.stringify(Object.fromEntries([...ends, ...answers]));
`;

/** The name under which the sources know each part of the built package. */
const alias = Object.fromEntries(
  subpaths.map((subpath) => [`@stepcade/${subpath === 'kit' ? 'core/kit' : subpath}`, `stepcade/${subpath}`]),
);

/**
 * A script with the built package in it. It sets `report` to JSON that has, by name, the hash of the state that each
 * replay ends in, and of each of the golden answers.
 */
export function hashingScript(replays: Parameters<typeof programFor>[0]): string {
  const { outputFiles, metafile } = buildSync({
    stdin: { contents: programFor(replays), resolveDir: root },
    absWorkingDir: root,
    alias,
    bundle: true,
    write: false,
    metafile: true,
    logLevel: 'error',
  });
  const sources = Object.keys(metafile.inputs).filter((file) => /^packages\/(?!harness\/)/.test(file));
  assert.deepEqual(sources, [], 'The script has sources in place of the build');
  return outputFiles[0].text;
}
