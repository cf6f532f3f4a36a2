// Plays each game through a real pseudo-terminal, which tmux provides, and checks that the terminal is put back.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { capture } from '../run.mjs';
import { root } from '../workspace.mjs';

const home = mkdtempSync(join(tmpdir(), 'stepcade-terminal-'));
const tmux = (...args) => capture(home, 'tmux', '-S', join(home, 'tmux'), '-f', '/dev/null', ...args);
const stepcade = `${process.execPath} ${join(root, 'dist/cli.js')}`;
const press = (...keys) => tmux('send-keys', ...keys);

async function sees(pattern) {
  let screen = '';
  for (let tries = 0; tries < 300 && !pattern.test(screen); tries++) {
    await sleep(50);
    screen = tmux('capture-pane', '-p');
  }
  assert.match(screen, pattern);
  if (process.env.SHOW) console.log(screen.trimEnd());
}

function start(args) {
  const run = `sh -c 'echo $$ > pid; exec ${stepcade} ${args}'`;
  const script = `before=$(stty -g); STEPCADE_HOME=. ${run}; code=$?; [ "$before" = "$(stty -g)" ] && echo "restored $code"; sleep 60`;
  tmux('new-window', '-c', home, 'sh', '-c', script);
}

async function ends(code) {
  await sees(new RegExp(`restored ${code}`));
  assert.equal(tmux('display', '-p', '#{alternate_on} #{cursor_flag}').trim(), '0 1');
}

function actionsIn(file) {
  assert.match(capture(home, process.execPath, join(root, 'dist/cli.js'), 'verify', file), /^ok/);
  return JSON.parse(readFileSync(join(home, file), 'utf8')).actions.filter(({ type }) => type !== 'tick');
}

tmux('new-session', '-d', '-x', '80', '-y', '24');
after(() => {
  tmux('kill-server');
  rmSync(home, { recursive: true });
});

test('tetromino: help, pause, a game to its end, and a high score', async () => {
  start('play tetromino --seed 42');
  await sees(/Score 0/);
  press('?');
  await sees(/rotateBack +z/);
  press('x', 'Left', 'Up', 'Space', 'p');
  await sees(/Paused/);
  press('p', ...Array(20).fill('Space'));
  await sees(/Game over/);
  press('Enter');
  await sees(/Your initials/);
  press('ANN', 'Enter');
  await sees(/1 +ANN/);
  await ends(0);
  assert.deepEqual(
    actionsIn('last-tetromino.json')
      .slice(0, 3)
      .map(({ type }) => type),
    ['move', 'rotate', 'hardDrop'],
  );
});

test('columns: its own keys in monochrome, and a second Escape quits', async () => {
  start('play columns --seed 1 --mono --save columns.json');
  await sees(/Removed 0/);
  press('j', 'k', 'l', 'Escape');
  await sees(/Escape again quits/);
  press('Escape');
  await ends(0);
  assert.deepEqual(
    actionsIn('columns.json').map(({ type }) => type),
    ['move', 'rotate', 'move'],
  );
});

test('maze: a defined key, and a signal still saves the replay, which can be watched', async () => {
  start('play maze --seed 1 --key left=h');
  await sees(/Lives 3/);
  press('h');
  await sees(/Score [34]/);
  process.kill(Number(readFileSync(join(home, 'pid'), 'utf8')), 'SIGTERM');
  await ends(130);
  assert.deepEqual(actionsIn('last-maze.json'), [{ type: 'steer', direction: 'left' }]);
  start('replay last-maze.json --watch');
  await sees(/the end/);
  press('C-c');
  await ends(0);
});

test('fantasy-land: joining, walking by word and by arrow, and quitting', async () => {
  start('play fantasy-land --player ann');
  await sees(/sun or of the moon/);
  press('2', 'Enter', '1', 'Enter');
  await sees(/Which of these/);
  press('3', 'Enter', 'Willowx', 'BSpace', 'Enter', 'n', 'Enter', 'Right');
  await sees(/Standing On The Porch at area #7.*Willow of the Moon: 200 points, 48 turns/s);
  press('q', 'Enter');
  await ends(0);
});
