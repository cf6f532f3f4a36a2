// Runs the server of "Checking scores", and plays on it.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { capture } from '../../run';
import { blocksOf } from '../blocks';
import { folder, start } from '../processes';
import { freePort } from '../servers';

const RECORD = `
import { recordReplay } from 'stepcade/core';
import { tetromino } from 'stepcade/tetromino';
const { drops, ...setup } = JSON.parse(process.argv[1]);
console.log(JSON.stringify(recordReplay(tetromino, { ...setup, actions: Array(drops).fill({ type: 'hardDrop' }) })));
`;

const record = (setup: object) =>
  capture(folder, process.execPath, '--input-type=module', '--eval', RECORD, JSON.stringify(setup));

export async function followScoresGuide(): Promise<void> {
  const port = await freePort();
  const [code] = blocksOf('docs/guides/checking-scores.md', 'javascript');
  writeFileSync(join(folder, 'daily.mjs'), code.replace('8080', `${port}`));
  process.env.SECRET = 'for this check only';
  await start(process.execPath, ['daily.mjs']).says('stdout', /Listening/);

  const ask = async (name = '', body?: string) => {
    const response = await fetch(`http://127.0.0.1:${port}/?name=${name}`, body ? { method: 'POST', body } : {});
    return (await response.json()) as Record<string, unknown>;
  };
  const { seed, config } = await ask();
  const best = record({ seed, config, drops: 3 });
  const { score } = await ask('ANN', best);
  assert.equal(score, JSON.parse(best).result.score);
  await ask('ANN', record({ seed, config, drops: 1 }));
  assert.deepEqual(await ask('BO', best), { error: 'duplicate' });
  assert.deepEqual(await ask('BO', record({ seed: 1, config, drops: 4 })), { error: 'wrong-setup' });
  assert.ok((await ask('BO', 'junk')).error);
  assert.deepEqual((await ask()).top, [{ name: 'ANN', score }]);
}
