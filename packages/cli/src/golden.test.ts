import { cpSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { golden, readGolden } from '@stepcade/harness/golden';
import { expect, test } from 'vitest';
import { sandbox } from './command.fixture';
import { dropFile, JOIN } from './door/visit/door.fixture';

const named = (kind) => readdirSync(golden).filter((name) => name.includes(kind));

test.for(named('.world-'))('%s opens with its players, robots, mail, bans and texts', async (name, context) => {
  const box = sandbox(context, { 'ann/DOOR32.SYS': dropFile('Ann', 1), 'cy/DOOR32.SYS': dropFile('Cy', 2) });
  cpSync(join(golden, name), box.path('w'), { recursive: true });
  const visit = async (caller, typed) =>
    (await box.feed(typed, `door --world w --encoding utf8 --drop ${caller}/DOOR32.SYS`)).stdout;
  expect(await box.output('land check w')).toMatch(/^All is well\.$/m);
  const characters = JSON.parse(await box.output('land players w --json'));
  expect(characters[0]).toMatchObject({ player: 'Ann', name: 'Zoë', score: 1234, area: 7, unread: 1 });
  expect(characters.map(({ player }) => player)).toEqual(['Ann', 'Bo', null, null, null, null, null]);
  expect(await visit('ann', 'read\rquit\r')).toMatch(/Meet me at the mill\..*Toodle-oo, Zoë/s);
  expect(await visit('cy', JOIN.replace(/\r$/, 'Toadflax\r'))).toContain('Not in this town.');
});

test.for(named('.scores-'))('%s opens as a list in the home folder', async (name, context) => {
  const box = sandbox(context);
  cpSync(join(golden, name), box.path(`home/scores/${name.split('.')[0]}/golden.json`));
  expect(await box.output('scores')).toMatch(/Golden.*ANN/s);
});

test.for(named('-callers'))('%s knows its callers and its code page', async (name, context) => {
  const box = sandbox(context, { 'DOOR32.SYS': dropFile('Robin Good', 1) });
  cpSync(join(golden, name), box.path('w'), { recursive: true });
  const { stdout } = await box.feed('quit\r', 'door --world w --encoding utf8 --drop DOOR32.SYS');
  expect(stdout).toContain('Toodle-oo, Bo. À bientôt!');
});

test.for([
  ['tournament', 'columns --games 0-2 --bots greedy,random'],
  ['match', 'versus --games 0-1 --bots bcts,random'],
])('the journal of a stopped %s is resumed, and only the rest is played', async ([command, settings], context) => {
  const box = sandbox(context);
  cpSync(join(golden, `${command}.journal-1`), box.path('out'), { recursive: true });
  const replays = readdirSync(box.path('out')).filter((name) => name.endsWith('.json'));
  const inodes = () => replays.map((name) => statSync(box.path(`out/${name}`)).ino);
  const before = inodes();
  const { stdout } = await box.run(`${command} ${settings} --max-actions 6 --out out --resume --json`);
  const { games, matches } = JSON.parse(readGolden(`${command}.results-1.json`));
  expect(JSON.parse(stdout)).toMatchObject(games ? { games } : { matches });
  expect(inodes()).toEqual(before);
});
