// What needs Python, or takes too long for the quick tests.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../workspace.mjs';
import { stepcade, TWO_MINUTES } from './stepcade';

test('the Python bot finishes a tournament beside a bot that never answers', TWO_MINUTES, async () => {
  const bots = `exec:python3 "${join(root, 'examples/low-bot.py')}",mute=exec:sleep 600`;
  const { code, stdout } = await stepcade(
    'tournament tetromino --games 0-1 --jobs 4 --move-ms 2000 --verify --bots',
    bots,
  ).ended;
  assert.equal(code, 0);
  assert.match(
    stdout,
    /1 +low-bot .* 0\n2 +mute .*mute forfeited 2 games, first game 0: The bot gave no answer within 2000 ms/s,
  );
});
