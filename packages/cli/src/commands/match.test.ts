import { fileURLToPath } from 'node:url';
import { test } from 'vitest';
import { program } from '../bots/programs.fixture';
import { sandbox } from '../command.fixture';

const FOURS = fileURLToPath(new URL('../../../../examples/games/fours.mjs', import.meta.url));

test.concurrent('one thread and two give the same bytes, and every replay names its winner', async (context) => {
  const { expect } = context;
  const box = sandbox(context);
  const line = 'match versus --bots bcts,random --games 0-1 --json';
  const [first, second] = await Promise.all([1, 2].map((jobs) => box.output(`${line} --out ${jobs} --jobs ${jobs}`)));
  expect(second).toBe(first);
  expect(JSON.parse(first).standings[0]).toMatchObject({ name: 'bcts', wins: 4 });
  const files = box.list('1');
  expect(files).toEqual([
    'bcts.vs.random-0.json',
    'bcts.vs.random-1.json',
    'random.vs.bcts-0.json',
    'random.vs.bcts-1.json',
  ]);
  for (const file of files) expect(box.read(`2/${file}`)).toBe(box.read(`1/${file}`));
  expect(await box.output('verify 1')).toMatch(/random.vs.bcts-1.json: versus game 1, won by 2\n4 of 4 replays/);
});

test.concurrent("a user's game is rated, with a table of who beat whom, and a bot is even with itself", async (context) => {
  const table = await sandbox(context).output('match --games 0-9 --verify --bots greedy,greedy,random', FOURS);
  context.expect(table).toMatch(/1 +greedy +([\d,]+ +[\d,]+ to \?) .*\n1 +greedy-2 +\1 .*\n3 +random /);
  context.expect(table).toMatch(/Won-drawn-lost +greedy +greedy-2 +random\ngreedy +\. +(\d+)-\d+-\1 /);
});

test.concurrent('solo bots take a seat unchanged, and whole: ones see the match', async (context) => {
  const box = sandbox(context, {
    'solo.mjs': "export default async () => async (view) => ({ type: view.board ? 'hardDrop' : 'blind' });",
    'match.mjs': `export default () => (view, legal, random, player) =>
      view.sides[player] && { type: 'input', player, input: { type: 'hardDrop' } };`,
    'solo.cjs': program("start.game === 'tetromino' && view.board && { type: 'hardDrop' }"),
    'match.cjs': program(`start.game === 'versus' && view.sides &&
      { type: 'input', player: start.player, input: { type: 'hardDrop' } }`),
  });
  const bots = './solo.mjs,whole:./match.mjs,exec:node solo.cjs,whole:exec:node match.cjs';
  const { matches } = JSON.parse(await box.output('match versus --games 0 --json --bots', bots));
  context.expect(matches).toHaveLength(12);
  // All four play alike, so every match ends with both out in the same tick.
  for (const match of matches) context.expect(match).toMatchObject({ outcome: 'finished', winner: null });
});

test.concurrent('the table says how many of its draws were cut short', async (context) => {
  const table = await sandbox(context).output('match versus --bots bcts,random --games 0 --max-actions 2');
  context.expect(table).toMatch(/Cut short before the end, and so drawn: 2 matches/);
});

test.concurrent('a forfeit loses that match only, and shows what the loser wrote', async (context) => {
  const box = sandbox(context, {
    'moody.cjs': program("start.player === 'moon' ? (console.error('no moons'), process.exit(3)) : 0"),
  });
  const table = await box.output('match --games 0 --bots', 'random,exec:node moody.cjs', FOURS);
  context.expect(table).toMatch(/moody forfeited 1 match, first game 0 against random: .*code 3.*\n {4}no moons/);
});

test.concurrent.for([
  ['match tetromino', /A match needs two seats or more, and tetromino has one/],
  ['match versus --bots bcts', /needs two bots/],
  ['match versus --pace 0', /from 1 to 3600/],
  ['match versus --bots bcts,whole:tbp:node', /cannot be given the whole match/],
  ['play versus --initials ANN', /--initials is not for versus/],
  ['play tetromino --bot bcts', /--bot is not for tetromino/],
  ['play versus --bot exec:node', /only in stepcade match/],
])('%s is refused in one line', ([line, cause], context) => sandbox(context).refuses(line, cause));
