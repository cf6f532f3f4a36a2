// Plays the golden replays and works out the golden answers with the built package, on five JavaScript engines.
import assert from 'node:assert/strict';
import { ANSWERS, goldenFiles } from '@stepcade/harness/golden';
import { installHosts, node, otherHosts } from './hosts';
import { hashingScript } from './script';

const replays = goldenFiles('replay').map(([name, _engine, text]) => [name, text] as const);
const answers = Object.keys(ANSWERS);
const script = hashingScript(replays);
installHosts();

const expected: Record<string, string> = JSON.parse(await node(script));
assert.deepEqual(Object.keys(expected), [...replays.map(([name]) => name), ...answers]);
for (const [name, hash] of Object.entries(expected)) assert.match(hash, /^[0-9a-f]{64}$/, `${name}: ${hash}`);

for (const [name, host] of Object.entries(otherHosts)) {
  console.log(`Comparing ${name} with Node on ${replays.length} replays and ${answers.length} sets of answers`);
  assert.deepEqual(JSON.parse(await host(script)), expected);
}
