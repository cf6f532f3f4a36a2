// Verifies the golden replays from the built package on five JavaScript engines, which must end in the same states.
import assert from 'node:assert/strict';
import { goldenFiles } from '@stepcade/golden';
import { installHosts, node, otherHosts } from './hosts';
import { verifyingScript } from './script';

const replays = goldenFiles('replay').map(([_name, _engine, text]) => text);
const script = verifyingScript(replays);
installHosts();

const expected = await node(script);
assert.match(expected, new RegExp(`^([0-9a-f]{64} ?){${replays.length}}$`));

for (const [name, host] of Object.entries(otherHosts)) {
  assert.equal(await host(script), expected, `${name} differs from Node`);
  console.log(`${name} agrees with Node on ${replays.length} replays`);
}
