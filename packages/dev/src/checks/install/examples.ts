// Copies the example games to a folder where the package is installed, and uses each as its author would.
import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkTypes } from '../../compiler';
import { capture } from '../../run';
import { root } from '../../workspace.mjs';

const source = join(root, 'examples/games');

export function useExampleGames(folder: string): void {
  cpSync(source, join(folder, 'games'), { recursive: true });
  checkTypes(folder, '--project', 'games');
  const laws = capture(folder, process.execPath, '--test-reporter=tap', 'games/laws.test.mjs');
  assert.match(laws, /# pass [1-9]\d*\n# fail 0/);

  const games = readdirSync(source).filter((file) => /^\w+\.mjs$/.test(file));
  assert.notEqual(games.length, 0);
  for (const game of games) {
    const hasSeats = readFileSync(join(source, game), 'utf8').includes('seats:');
    const command = ['stepcade', hasSeats ? 'match' : 'tournament', `games/${game}`, '--games', '0-3', '--verify'];
    assert.match(capture(folder, 'npx', '--no', ...command), /Verified [1-9]\d* replays/);
  }
}
