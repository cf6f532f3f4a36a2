import { hostView } from '@stepcade/fantasy-land';
import { describe, expect, test } from 'vitest';
import { readExtras } from './folder';
import { folderStore, MAIL_QUOTA } from './store';
import { board, oldSave } from './world.fixture';

const IN_WINDOWS_1252 = Buffer.from('toad\r\ncr\xe9tin\r\n', 'latin1');

describe('the code page', () => {
  test('a world of 0.1.0 reads as it did, and check shows how', async (context) => {
    const world = board(context, { 'w/state.json': oldSave(), 'w/bans.txt': IN_WINDOWS_1252 });
    const { code, stdout } = await world.land('check');
    expect(code).toBe(0);
    expect(stdout).toMatch(/^w.bans.txt, line 2, read as cp437: crΘtin\n.*codePage/);
  });

  test('a new world names it', async (context) => {
    const world = board(context);
    await world.land('create');
    expect(JSON.parse(world.read('w/settings.json'))).toEqual({ codePage: 'cp437' });
  });

  test('it holds for bans, robots and texts, but not for what is Unicode', async (context) => {
    const world = board(context, {
      'w/bans.txt': IN_WINDOWS_1252,
      'w/robots/a.txt': Buffer.from('Zo\xeb\nF\nB\nNo.\nYes.\n', 'latin1'),
      'w/robots/b.txt': 'Ива\nF\nB\nNo.\nYes.\n',
      'w/texts/screen.goodbye.txt': Buffer.from('Adi\xf3s', 'latin1'),
    });
    await world.land('create');
    await world.land('configure', '--set', 'codePage=windows-1252');
    const { banList, robots, pack } = readExtras(world.folder);
    expect(banList).toEqual(['toad', 'crétin']);
    expect(robots.map(({ robot }) => robot.name)).toEqual(['Zoë', 'Ива']);
    expect(pack['screen.goodbye']).toEqual(['Adiós']);
    expect((await world.land('check')).stdout).toContain('line 2, read as windows-1252: crétin');
  });

  test('a line that is not in it is a problem', async (context) => {
    const world = board(context, { 'w/bans.txt': IN_WINDOWS_1252 });
    await world.land('create', '--set', 'codePage=utf-8');
    expect(await world.land('check')).toEqual({ code: 1, stdout: expect.stringContaining('line 2 is not utf-8') });
  });

  test.for(['klingon', 'base64', 'utf-16'])('%s is none', async (name, context) => {
    await expect(board(context).land('create', '--set', `codePage=${name}`)).rejects.toThrow(/a code page such as/);
  });

  test('with damaged settings no other is guessed', async (context) => {
    const world = board(context, { 'w/state.json': oldSave(), 'w/bans.txt': IN_WINDOWS_1252, 'w/settings.json': '{' });
    expect(readExtras(world.folder).banList).toBeUndefined();
    expect(await world.land('check')).toEqual({ code: 1, stdout: expect.stringContaining('settings.json') });
  });
});

test.for(['name', 'world.name'])('--set %s names the land and keeps its areas', async (key, context) => {
  const world = board(context);
  await world.land('create', '--areas', '12', '--set', `${key}=Owl Hollow`);
  const before = JSON.parse((await world.land('list', '--json')).stdout);
  expect(before.name).toBe('Owl Hollow');
  expect(before.areas).toHaveLength(12);
  await world.land('configure', '--set', `${key}=1999`);
  expect(JSON.parse((await world.land('list', '--json')).stdout)).toEqual({ ...before, name: '1999' });
});

test('correct gives items, by name or as the whole hand, and says why it cannot', async (context) => {
  const world = board(context);
  await world.land('create', '--set', 'items=14');
  await world.call({ name: 'Ann' });
  const correct = (setting) => world.land('correct', 'Ann', '--set', setting);
  await correct('give=vines');
  expect(await world.players()).toMatchObject([{ items: ['vines'] }]);
  await correct('items=["vines","frost"]');
  expect(await world.players()).toMatchObject([{ items: ['vines', 'frost'] }]);
  await expect(correct('give=frost')).rejects.toThrow(/No such item is lying/);
  await expect(correct('give=sword')).rejects.toThrow(/sword/);
  await expect(correct('give=["spark","ember","mirage","lullaby"]')).rejects.toThrow(/more than a hand holds/);
  expect(await world.players()).toMatchObject([{ items: ['vines', 'frost'] }]);
});

test('a world of 0.1.0 gets the mail quota with its first call, and keeps it', async (context) => {
  const world = board(context, { 'w/state.json': oldSave({ type: 'join', player: 'Ann' }) });
  const { history } = await world.view();
  await world.call({ name: 'Ann' });
  expect(hostView(await folderStore(world.folder).look()).options.mailQuota).toBe(MAIL_QUOTA);
  expect((await world.view()).history).toEqual(history);
  expect((await world.land('check')).stdout).toBe('All is well.\n');
  await expect(world.land('configure', '--set', 'mailQuota=0')).rejects.toThrow(/cannot be 0/);
});
