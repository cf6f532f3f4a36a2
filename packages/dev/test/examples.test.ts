import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { sandbox } from '../../cli/src/command.fixture';
import { root } from '../src/workspace.mjs';

const folder = join(root, 'examples');

const node = (...args) => promisify(execFile)(process.execPath, args, { cwd: folder });

/** What each example must print. */
const OUTPUT = {
  'custom-brain.mjs': /^survivor: \d+ a game.*\ngreedy/,
  'land-host.mjs':
    /^(?!.*(Hazel|Willow)\] Willow wrote).*Rowan\] Willow wrote:\n {2}Meet.*Hazel\] You have no messages.*the word "restart"/s,
  'learn.mjs': /^Round 1: \d+ pieces.*learnt: \d{3}.*\nrandom: 0/s,
  'low-bot.mjs': /^$/,
  'search.mjs': /^Columns, mean score\n +(beam|tree): .*Maze.*beam: \d+.*tree against greedy: 2 won/s,
  'versus.mjs': /#{4}.*\w+ wins\n$/s,
  'tournament.mjs': /1\. bcts.*2\. low.*3\. random/s,
};

test('every example is run', () => {
  expect(readdirSync(folder).filter((file) => file.endsWith('.mjs'))).toEqual(Object.keys(OUTPUT).sort());
});

test.concurrent.each(Object.entries(OUTPUT))('%s', async (file, output) => {
  const { stdout } = await node(file, ...(file === 'learn.mjs' ? ['5'] : []));
  expect(stdout).toMatch(output);
});

test.concurrent('the example games pass the laws', async () => {
  const { stdout } = await node('--test-reporter=tap', 'games/laws.test.mjs');
  expect(stdout).toMatch(/# pass \d\d\n# fail 0/);
});

test.for([
  ['gems', 'greedy'],
  ['guards', 'wary'],
])('in the command, the bot of %s beats chance', async ([game, bot], context) => {
  const line = `tournament --bots ${bot},random --games 0-2 --verify --jobs 1`;
  const stdout = await sandbox(context).output(line, join(folder, `games/${game}.mjs`));
  expect(stdout).toMatch(new RegExp(`1 +${bot}.*2 +random.*Verified 6 replays`, 's'));
});
