// Follows the manual's "A two-player game" as a reader would. It needs python3.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { laws } from 'stepcade/testing';

const guide = readFileSync(new URL('../../docs/guides/two-player-game.md', import.meta.url), 'utf8');
const blockOf = (language) => guide.match(new RegExp(`^\`{3}${language}\\n(.*?)^\`{3}`, 'ms'))[1];

// Inside the root package, so that `stepcade/kit` resolves as it does for a user.
const folder = new URL('../../.cache/two-player-game/', import.meta.url);
mkdirSync(folder, { recursive: true });
writeFileSync(new URL('sticks.mjs', folder), blockOf('js'));
writeFileSync(new URL('bot.py', folder), blockOf('python'));
const { default: game } = await import(new URL('sticks.mjs', folder));

test('the command prints the ratings that the guide shows', () => {
  const command = blockOf('sh').replace('npx stepcade', 'node ../../dist/cli.js');
  assert.equal(execSync(command, { cwd: folder, encoding: 'utf8' }), blockOf('text'));
});

describe('the game keeps the laws', () => {
  for (const law of laws(game.engine)) test(law.name, law.check);
});
