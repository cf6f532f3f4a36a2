import { describe, expect, test } from 'vitest';
import { sandbox } from '../../command.fixture';
import { JOIN } from '../visit/door.fixture';
import { board, oldSave } from './world.fixture';

const SAM = 'Sam Example';
const sam = (userNumber, alias = null) => ({ name: SAM, alias, userNumber });
const user = (name, userNumber, alias = null) => ({ name, alias, userNumber });

async function created(context) {
  const world = board(context);
  await world.land('create');
  return world;
}

test('two callers with one real name have two characters, and their own mail', async (context) => {
  const drop = (number) => ['0', '0', '0', 'BBS', number, SAM, '', '10', '30', '0', '1', ''].join('\r\n');
  const box = sandbox(context, { '7/DOOR32.SYS': drop(7), '8/DOOR32.SYS': drop(8) });
  const visit = async (number, typed) =>
    (await box.child.feed(typed, `door --world w --drop ${number}/DOOR32.SYS`)).stdout;
  await box.output('land create w');
  await visit(7, `${JOIN.slice(0, -1)}Willow\rquit\r`);
  const second = await visit(8, `${JOIN.slice(0, -1)}Birch\rwrite Willow\rFor you alone.\r\rquit\r`);
  expect(second).toContain('Safe home, Birch');
  expect(await visit(7, 'read\rquit\r')).toMatch(/For you alone.*Safe home, Willow/s);
});

// Each number stands for a character, in the order of their making.
test.for([
  ['namesakes with no handles', [sam(7), sam(8), sam(7), sam(8)], '1212'],
  ['namesakes whose handle is their name', [sam(7, SAM), sam(8, SAM), sam(7, SAM)], '121'],
  ['a name in capitals', [sam(7), user('SAM EXAMPLE', 7)], '11'],
  ['one number for everybody', [sam(1), user('Pat', 1), sam(1), user('Pat', 1)], '1212'],
  ['namesakes who are both user 1', [sam(1, 'Ash'), sam(1, 'Elm'), sam(1), sam(1, 'Ash'), sam(1)], '12313'],
  ['namesakes who are both user 0', [sam(0, 'Ash'), sam(0, 'Elm'), sam(0, 'Elm')], '122'],
  ['namesakes with the number that others have', [user('Pat', 9), sam(9, 'Ash'), sam(9, 'Elm')], '123'],
  ['a new handle', [sam(7, 'Ash'), sam(7, 'Elm'), sam(7, 'Elm')], '111'],
  ['a new handle for user 1 among others', [sam(1, 'Ash'), user('Pat', 2), sam(1, 'Elm')], '121'],
  ['a new number', [sam(7, 'Ash'), sam(3, 'Ash'), sam(7, 'Elm')], '112'],
  ['namesakes who swap numbers', [sam(7, 'Ash'), sam(8, 'Elm'), sam(7, 'Elm'), sam(8, 'Ash')], '1221'],
  ['a number that passes to someone else', [sam(7, 'Ash'), user('Pat', 7, 'Elm')], '12'],
  ['a format with no number, and back', [sam(7, 'Ash'), sam(null), sam(8, 'Elm'), sam(7, 'Ash')], '1121'],
  ['a first number', [sam(null), sam(7, 'Ash'), sam(8, 'Elm')], '112'],
  ['no way to tell which namesake', [sam(7), sam(8), sam(null), sam(null), sam(7)], '12331'],
  ["a real name that is a namesake's log-on name", [sam(7), sam(8), user(`${SAM} (2)`, 9), sam(8)], '1232'],
])('callers are told apart: %s', async ([_, accounts, expected], context) => {
  const world = await created(context);
  const players = [];
  for (const account of accounts) players.push((await world.call(account)).player);
  const inOrder = [...new Set(players)];
  expect(players.map((player) => inOrder.indexOf(player) + 1).join('')).toBe(expected);
});

describe('in a world of 0.1.0', () => {
  const oldWorld = (context, player) =>
    board(context, { 'w/state.json': oldSave({ type: 'join', player, alias: 'Willow' }) });

  test('a character goes to the first caller of its name, and to no other', async (context) => {
    const world = oldWorld(context, 'SAM EXAMPLE');
    expect((await world.call(sam(7, 'Ash'))).name).toBe('Willow');
    expect((await world.call(sam(8, 'Elm'))).name).toBe(`${SAM} (2)`);
    expect((await world.call(sam(7, 'Ash'))).name).toBe('Willow');
    expect(world.read('w/errors.log')).toMatch(/Another caller named.*land help link/);
  });

  test('a name that was misread from UTF-8 still finds its character', async (context) => {
    const world = oldWorld(context, 'Zo├½');
    expect((await world.call(user('Zoë', 7))).name).toBe('Willow');
    expect((await world.call(user('Zoë', 7))).name).toBe('Willow');
  });

  test('an alias does not pass for the real name that it spells', async (context) => {
    const world = oldWorld(context, SAM);
    expect((await world.call({ ...sam(8, SAM), nameIsAlias: true })).name).not.toBe('Willow');
    expect((await world.call(sam(7))).name).toBe('Willow');
  });
});

describe('the keeper', () => {
  test('gives a character back to a caller whose account has changed', async (context) => {
    const world = await created(context);
    await world.call(sam(7), 'Willow');
    await world.call(sam(3), 'Birch');
    await world.land('link', 'Willow', '--set', 'userNumber=3');
    expect((await world.call(sam(3))).name).toBe('Willow');
    await expect(world.land('link', 'Willow', '--set', 'number=3')).rejects.toThrow(/number/);
  });

  test('says that the board has renumbered', async (context) => {
    const world = await created(context);
    await world.call(sam(7), 'Willow');
    await world.land('renumber');
    expect((await world.call(sam(3))).name).toBe('Willow');
    expect((await world.call(sam(7))).name).not.toBe('Willow');
  });

  test('hears of a damaged list of callers, for which its copy stands in', async (context) => {
    const world = await created(context);
    await world.call(sam(7), 'Willow');
    await world.call(sam(8), 'Birch');
    world.write('w/callers.json', '[{"pla');
    expect(await world.land('check')).toEqual({ code: 1, stdout: expect.stringContaining('callers.json is damaged') });
    expect((await world.call(sam(8))).name).toBe('Birch');
    expect((await world.land('check')).code).toBe(0);
  });
});

describe('a name in a command', () => {
  async function crossed(context) {
    const world = await created(context);
    await world.call(user('Pat', 1), 'Robin');
    await world.call(user('Robin', 2), 'Wren');
    return world;
  }

  test.for([['remove'], ['correct', '--set', 'score=1'], ['link', '--set', 'userNumber=5']])(
    'is refused by %s if it is one alias and another log-on name',
    async ([command, ...flags], context) => {
      const world = await crossed(context);
      const before = world.files();
      await expect(world.land(command, 'robin', ...flags)).rejects.toThrow(/ambiguous.*"Pat".*"Wren".*--by player/);
      expect(world.files()).toEqual(before);
    },
  );

  test.for([
    ['player', 'Pat'],
    ['name', 'Robin'],
  ])('is settled with --by %s', async ([by, left], context) => {
    const world = await crossed(context);
    await world.land('remove', 'robin', '--by', by);
    expect(await world.players()).toMatchObject([{ player: left }]);
  });

  test("is ambiguous between namesakes, and between a robot and a player's log-on name", async (context) => {
    const world = await created(context);
    await world.call(sam(7), 'Willow');
    await world.call(sam(8), 'Birch');
    await world.call(user('Button', 9), 'Elm');
    await expect(world.land('remove', SAM)).rejects.toThrow(/ambiguous.*Willow.*Birch/);
    await expect(world.land('remove', 'Button')).rejects.toThrow(/ambiguous.*robot/);
  });

  test('is ambiguous between look-alikes that 0.1.0 let in', async (context) => {
    const joins = ['Willow', 'Will\u043ew'].map((alias, at) => ({ type: 'join', player: `p${at}`, alias }));
    const world = board(context, { 'w/state.json': oldSave(...joins) });
    await expect(world.land('remove', 'Willow')).rejects.toThrow(/ambiguous.*"p0".*"p1"/);
  });
});
