import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { golden } from '@stepcade/golden';
import { expect, test } from 'vitest';
import { sandbox } from '../../../command.fixture';
import { dropFile, JOIN } from '../door/door.fixture';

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
