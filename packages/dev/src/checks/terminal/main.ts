// Plays each game through a real pseudo-terminal, and checks that the terminal is put back.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { capture } from '../../run';
import { twoCallersDuel } from './door';
import { CLI, closeTerminal, ends, home, openTerminal, press, sees, signal, start } from './tmux';

/** The actions of a replay, which must verify, without its ticks. */
function actionsIn(file: string): { type: string }[] {
  assert.match(capture(home, process.execPath, CLI, 'verify', file), /^ok/);
  const replay: { actions: { type: string }[] } = JSON.parse(readFileSync(join(home, file), 'utf8'));
  return replay.actions.filter(({ type }) => type !== 'tick');
}

const typesIn = (file: string) => actionsIn(file).map(({ type }) => type);

openTerminal();
after(closeTerminal);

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
  assert.deepEqual(typesIn('last-tetromino.json').slice(0, 3), ['move', 'rotate', 'hardDrop']);
});

test('versus: garbage comes from the bot, who wins, and the replay says so', async () => {
  start('play versus --seed 42 --bot planner --pace 3');
  await sees(/You .*Player 2.*Sent 0 .*Sent [1-9]/s);
  press(...Array(20).fill('Space'));
  await sees(/planner wins/);
  press('Enter');
  await ends(0);
  assert.match(capture(home, process.execPath, CLI, 'verify', 'last-versus.json'), /won by 2/);
});

test('columns: its own keys in monochrome, and a second Escape quits', async () => {
  start('play columns --seed 1 --mono --save columns.json');
  await sees(/Removed 0/);
  press('j', 'k', 'l', 'Escape');
  await sees(/Escape again quits/);
  press('Escape');
  await ends(0);
  assert.deepEqual(typesIn('columns.json'), ['move', 'rotate', 'move']);
});

test("the originals' keys: H shows the maze's help, and Q quits Columns", async () => {
  start('play maze --seed 1');
  await sees(/Lives 3/);
  press('H');
  await sees(/help +\?, h/);
  press('x', 'Escape');
  await sees(/Escape again quits/);
  press('Escape');
  await ends(0);
  start('play columns --seed 1');
  await sees(/Removed 0/);
  press('j', 'q');
  await ends(0);
  assert.deepEqual(typesIn('last-columns.json'), ['move']);
});

test('maze: a defined key, and a signal still saves the replay, which can be watched', async () => {
  start('play maze --seed 1 --key left=h');
  await sees(/Lives 3/);
  press('h');
  await sees(/Score [34]/);
  signal('SIGTERM');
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

test('fantasy-land: two callers duel through the door, and both see it as it happens', twoCallersDuel);
