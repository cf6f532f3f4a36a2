// A contest is its folder: what may be run in it again, added to it, and published from it.
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { test } from 'vitest';
import { program } from '../bots/programs.fixture';
import { sandbox } from '../command.fixture';

const HEARTS = fileURLToPath(new URL('../../../../examples/games/hearts.mjs', import.meta.url));
const LINE = 'tournament columns --max-actions 8 --json';

/** It plays the action whose index is in the file that it is given, and notes each move. */
const WEIGHED = program("fs.appendFileSync('moves', 'x'), Number(fs.readFileSync(process.argv[2], 'utf8'))");

const contentsOf = (box, folder) => readdirSync(box.path(folder)).map((name) => [name, box.read(`${folder}/${name}`)]);

test.concurrent('--resume plays only a changed entrant, a new one and more seeds, and says so', async (context) => {
  const { expect } = context;
  const box = sandbox(context, { 'b.cjs': WEIGHED, 'weights.txt': '0' });
  const run = (flags, bots) => box.run(`${LINE} ${flags} --bots`, `b=exec:node b.cjs weights.txt,${bots}`);
  await run('--games 0-1 --out out', 'greedy');
  expect((await run('--games 0-1 --out out --resume', 'greedy,random')).stderr).toMatch(/2 games: random is new/);
  expect(box.read('moves')).toHaveLength(16);
  box.write('weights.txt', '1');
  expect((await run('--games 0-1 --out out --resume', 'greedy,random')).stderr).toMatch(/2 games: b has changed/);
  const resumed = await run('--games 0-2 --out out --resume', 'greedy,random');
  expect(resumed.stderr).toMatch(/3 games: 1 seed more/);
  expect(resumed.stdout).toBe((await run('--games 0-2 --out fresh', 'greedy,random')).stdout);
  expect(contentsOf(box, 'out')).toEqual(contentsOf(box, 'fresh'));
});

test.concurrent('the same contest may be played again, but another needs --replace', async (context) => {
  const box = sandbox(context, { 'mine/greedy-0.json': 'my notes' });
  const line = `${LINE} --games 0 --bots greedy --out`;
  context.expect(await box.output(`${line} out`)).toBe(await box.output(`${line} out`));
  const before = contentsOf(box, 'out');
  await box.refuses(`${line} out --set width=7`, /differs in the options.*--replace/);
  await box.refuses(`${line} mine`, /greedy-0.json is in the way/);
  context.expect([contentsOf(box, 'out'), box.read('mine/greedy-0.json')]).toEqual([before, 'my notes']);
  await box.output(`${line} out --set width=7 --replace`);
  context.expect(JSON.parse(box.read('out/greedy-0.json')).config.width).toBe(7);
});

test.concurrent("a roster's seeds are secret from its bots and its file names, and stay for --resume", async (context) => {
  const { expect } = context;
  const spy = `${program('0')} process.stdin.on('data', (text) => fs.appendFileSync('heard', text));`;
  const box = sandbox(context, { 'spy.cjs': spy, 'roster.txt': '\ufeffgreedy\r\n\r\nspy=exec:node spy.cjs\r\n' });
  const seedsOf = async (flags) =>
    JSON.parse((await box.run(`${LINE} --bots @roster.txt --secret 2 ${flags}`)).stdout).games.map(({ seed }) => seed);
  const seeds = await seedsOf('--out out');
  expect(new Set(seeds).size).toBe(2);
  for (const seed of seeds) expect(box.read('heard') + readdirSync(box.path('out'))).not.toContain(seed.slice(0, 8));
  expect(await seedsOf('--out out --resume')).toEqual(seeds);
  expect(await seedsOf('--out out')).toEqual(seeds);
  expect(await seedsOf('--out other')).not.toContain(seeds[0]);
  expect(await seedsOf('--out out --replace')).not.toContain(seeds[0]);
});

test.concurrent('the standings name no secret seed, and people cannot enter on one', async (context) => {
  const box = sandbox(context, { 'bad.mjs': 'export default () => () => 1e6;' });
  const line = `${LINE} --bots ./bad.mjs --secret 1`;
  context.expect((await box.run(line.replace(' --json', ''))).stdout).toMatch(/forfeited.*secret 1/);
  context.expect((await box.run(`${line} --replays ann=.`)).stderr).toMatch(/name the games/);
});

test.concurrent("a forfeit's replay, entered again, is still a forfeit", async (context) => {
  const box = sandbox(context, {
    'bot.mjs': 'export default () => { let moves = 0; return (view, legal) => (moves++ < 2 ? legal.at(-1) : 7); };',
  });
  await box.output(`${LINE} --games 0 --bots ./bot.mjs --out out`);
  const { games } = JSON.parse(await box.output(`${LINE} --games 0 --bots greedy --replays ann=out`));
  context.expect(games[1]).toMatchObject({ entrant: 'ann', outcome: 'forfeit', score: 0 });
});

test.concurrent('the default cap cuts a bot, and never a person', async (context) => {
  const box = sandbox(context);
  const line = 'tournament tetromino --games 0 --json --bots bcts';
  const long = JSON.parse(await box.output(`${line} --max-actions 250 --out ann`)).games[0];
  const { games } = JSON.parse(await box.output(`${line} --replays ann=ann`));
  context.expect(games.map(({ actions }) => actions)).toEqual([200, 250]);
  context.expect(games[1].score).toBe(long.score);
});

test.concurrent('three bots are rated at four seats, with the same bytes on one thread and two', async (context) => {
  const box = sandbox(context);
  const line = 'match --games 0-5 --bots ducker,random,other=random --json --out';
  const [one, two] = await Promise.all([1, 2].map((jobs) => box.output(`${line} ${jobs} --jobs ${jobs}`, HEARTS)));
  context.expect(two).toBe(one);
  context.expect(contentsOf(box, '2')).toEqual(contentsOf(box, '1'));
  context.expect(JSON.parse(one).standings[0].name).toBe('ducker');
});

test.concurrent('a program is told whether it won', async (context) => {
  const spy = `${program('0')} process.stdin.on('data', (text) => fs.appendFileSync('heard', text));`;
  const box = sandbox(context, { 'spy.cjs': spy });
  const line = 'match --games 0 --jobs 1 --json --bots';
  const { matches } = JSON.parse(await box.output(line, 'a=exec:node spy.cjs,ducker,random,b=random', HEARTS));
  const ends = box
    .read('heard')
    .trim()
    .split('\n')
    .map(JSON.parse)
    .filter(({ type }) => type === 'end');
  const ranks = matches.map(({ entrants, ranks }) => ranks[entrants.indexOf('a')]);
  context.expect(ends.map(({ rank }) => rank).sort()).toEqual(ranks.sort());
  for (const { rank, result } of ends) context.expect(result).toBe(rank === 1 ? 'win' : 'loss');
});

test.concurrent('in a report, names and reasons stay text', async (context) => {
  const box = sandbox(context, {
    'bad.mjs': 'export default () => () => { throw new Error("</script><img src=x>"); };',
  });
  await box.output(`${LINE} --games 0-1 --out out --bots`, '+SUM(A1)<b>=greedy,./bad.mjs');
  await box.output('report out');
  const page = box.read('out/report/index.html');
  context.expect(page).toContain('img src=x');
  context.expect(page).not.toMatch(/<img|\(A1\)<b>|(src|href)="https?:/);
  context.expect(box.read('out/report/standings.csv')).toMatch(/^1,"?'\+SUM\(A1\)<b>/m);
  await box.refuses('report nowhere', /nowhere/);
});

test.concurrent.for([
  ['bcts,random', 'better', 0],
  ['random,bcts', 'not-better', 1],
  ['bcts,random --games 0', 'undecided', 1],
])('compare --bots %s is %s', async ([bots, verdict, exitCode], context) => {
  const { code, stdout } = await sandbox(context).run(`compare versus --json --bots ${bots}`);
  context.expect([JSON.parse(stdout), code]).toMatchObject([{ verdict, games: context.expect.any(Number) }, exitCode]);
});
