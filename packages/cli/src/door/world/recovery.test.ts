import { chmodSync, chownSync, readdirSync, rmSync, statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { logError, transcriptOf } from './logs';
import { folderStore } from './store';
import { board, oldSave } from './world.fixture';

const ANN = { name: 'Ann' };
const BO = { name: 'Bo' };

/** On 10 May 2030, Ann leads with 5,000 points and has a message from Bo. */
async function season(context) {
  const world = board(context);
  await world.land('create');
  await world.call(ANN);
  await world.call(BO, undefined, { type: 'write', name: 'Ann', text: 'Hello.' });
  await world.land('correct', 'Ann', '--set', 'score=5000');
  return world;
}

describe('the date', () => {
  test.for(['who', 'players', 'list', 'map', 'check', 'configure', 'backups'])(
    '%s changes nothing, though the clock is a year ahead',
    async (command, context) => {
      const world = await season(context);
      await folderStore(world.folder).change((land) => land.step({ type: 'login', player: 'Ann' }));
      const before = world.files();
      await world.on('2031-05-10').land(command);
      expect(world.files()).toEqual(before);
    },
  );

  test('a call with the clock a year ahead is undone by the next, and a newcomer keeps their character', async (context) => {
    const world = await season(context);
    await world.on('2031-05-10').call({ name: 'Cy' }, 'Elm');
    expect((await world.view()).winners).toHaveLength(1);
    expect(await world.on('2030-05-11').call(ANN)).toMatchObject({ score: 5000, unread: 1, turns: 50 });
    expect(await world.view()).toMatchObject({ date: '2030-05-11', winners: [] });
    expect((await world.call({ name: 'Cy' })).name).toBe('Elm');
    expect(world.read('w/errors.log')).toMatch(/read 2031-05-10, and now reads 2030-05-11.*undo-1/);
    expect((await world.land('check')).code).toBe(0);
  });

  const scoreOn = async (world, date) => (await world.on(date).call(ANN)).score;
  const note = (text) => ({ type: 'write', name: 'Ann', text });

  test.for([
    ['within a month', '2030-05-20', '2030-05-12', 0],
    ['across the end of a season', '2030-06-10', '2030-05-12', 1],
  ])('a call with the clock behind, %s, costs no play', async ([_, right, wrong, winners], context) => {
    const world = await season(context);
    await world.on(right).land('correct', 'Ann', '--set', 'score=1400');
    const { unread } = await world.call(ANN);
    await world.on(wrong).call(BO, undefined, note('Sent under the wrong clock.'));
    expect(await scoreOn(world, wrong)).toBe(1400);
    expect(await world.on(right).call(ANN)).toMatchObject({ score: 1400, unread: unread + 1 });
    expect((await world.view()).date).toBe(right);
    expect((await world.view()).winners).toHaveLength(winners);
  });

  test('days of a clock that is a year ahead cost neither the season nor what was played on them', async (context) => {
    const world = await season(context);
    for (const day of [11, 12, 15]) await world.on(`2031-05-${day}`).call(BO, undefined, note(`The ${day}th.`));
    expect(await world.on('2030-05-16').call(ANN)).toMatchObject({ score: 5000, unread: 4 });
    expect(await world.view()).toMatchObject({ date: '2030-05-16', winners: [] });
  });

  test('a turn that only the wrong date gave is not taken back', async (context) => {
    const world = await season(context);
    await world.land('correct', 'Bo', '--set', 'turns=0');
    await world.on('2030-05-20').call(BO, undefined, note('Hello again.'));
    expect((await world.on('2030-05-10').call(ANN)).unread).toBe(2);
  });

  test("a leap on the world's first call is set back with nothing lost", async (context) => {
    const world = board(context);
    await world.land('create');
    await world.on('2031-05-10').call(ANN);
    await world.land('correct', 'Ann', '--set', 'score=700');
    expect((await world.on('2030-05-11').call(ANN)).score).toBe(700);
    expect((await world.view()).date).toBe('2030-05-11');
  });

  test.for([
    ['far behind', '1970-01-01'],
    ['a day behind', '2030-06-19'],
    ['nearer to the latest day than to the one before', '2030-06-10'],
  ])('a clock that is %s undoes nothing', async ([_, date], context) => {
    const world = await season(context);
    await world.on('2030-06-20').call(ANN);
    await world.on(date).call(ANN);
    expect(await world.view()).toMatchObject({ date: '2030-06-20', winners: [{ name: 'Ann', score: 5000 }] });
  });

  test('after weeks of a wrong clock, check names the backup that brings the season back', async (context) => {
    const world = await season(context);
    for (let day = 10; day < 30; day++) await world.on(`2031-05-${day}`).call(BO);
    const { code, stdout } = await world.on('2030-05-30').land('check');
    expect(code).toBe(1);
    expect(stdout).toMatch(/2031-05-29, is in the future.*land rewind w.*land restore w 2030-05-10/);
    await world.land('restore');
    expect(await world.call(ANN)).toMatchObject({ score: 5000, unread: 1 });
    expect((await world.land('backups')).stdout).not.toMatch(/^2031/m);
  });

  test('a world that 0.1.0 took into the future is reported, and rewinding it brings turns', async (context) => {
    const save = oldSave(
      { type: 'newDay', date: '2031-05-10' },
      { type: 'join', player: 'Ann' },
      { type: 'correct', player: 'Ann', changes: { turns: 0, score: 700 } },
    );
    const world = board(context, { 'w/state.json': save });
    expect((await world.call(ANN)).turns).toBe(0);
    expect(world.read('w/errors.log')).toContain('is in the future');
    expect((await world.land('check')).code).toBe(1);
    await world.land('rewind');
    expect(await world.call(ANN)).toMatchObject({ turns: 50, score: 700 });
    expect((await world.land('check')).code).toBe(0);
    expect((await world.land('rewind')).stdout).toContain('not in the future');
  });
});

describe('backups', () => {
  test.for([
    ['cut short', (world) => world.write('w/state.json', world.read('w/state.json').slice(0, 999))],
    ['empty', (world) => world.write('w/state.json', '')],
    ['no text', (world) => world.write('w/state.json', Buffer.from([0x80, 0x81]))],
    ['missing', (world) => rmSync(world.path('w/state.json'))],
  ])('a save that is %s is refused with the command that restores it', async ([_, damage], context) => {
    const world = await season(context);
    damage(world);
    await expect(world.call(ANN)).rejects.toThrow(/2030-05-10\.json with: stepcade land restore/);
    await world.land('restore');
    expect(await world.call(ANN)).toMatchObject({ score: 5000, unread: 1 });
  });

  test('a damaged backup is passed over, and the damaged save is kept', async (context) => {
    const world = await season(context);
    await world.on('2030-05-11').call(ANN);
    for (const file of ['state.json', 'backups/2030-05-11.json']) world.write(`w/${file}`, '{"engine":');
    await expect(world.land('restore', '2030-05-11')).rejects.toThrow(/2030-05-11 is damaged/);
    await expect(world.land('restore', '../callers')).rejects.toThrow(/no backup/);
    expect((await world.land('restore')).stdout).toMatch(/Restored the backup 2030-05-10.*undo-1/);
    expect(world.read('w/backups/undo-1.json')).toBe('{"engine":');
  });

  test.for([
    ['remove', 'Ann'],
    ['restart', '--yes'],
  ])('%s can be undone', async (command, context) => {
    const world = await season(context);
    await world.land(...command);
    await world.land('restore', 'undo-1');
    expect((await world.call(ANN)).score).toBe(5000);
  });

  test('the last seven days are kept, and the last day of each of three months', async (context) => {
    const world = await season(context);
    const july = [1, 2, 3, 4, 5, 6, 7, 8].map((day) => `07-0${day}`);
    for (const day of ['05-20', '06-01', '06-15', ...july]) await world.on(`2030-${day}`).call(ANN);
    const kept = ['05-20', '06-15', ...july.slice(1)].map((day) => `2030-${day}.json`);
    expect(readdirSync(world.path('w/backups'))).toEqual([...kept, 'callers.json']);
  });

  test('a backup that cannot be written is logged, and the door stays open', async (context) => {
    const world = await season(context);
    world.write('w/backups/.2030-05-11.json.new/obstacle', '');
    expect((await world.on('2030-05-11').call(ANN)).turns).toBe(50);
    expect(world.read('w/errors.log')).toContain('No backup was made');
  });
});

describe('who may read the files', () => {
  const statOf = (world, file) => statSync(world.path(`w/${file}`));
  const modeOf = (world, file) => statOf(world, file).mode & 0o777;
  const OLD_FILES = ['state.json', 'callers.json', 'backups/2030-05-10.json', 'backups/callers.json'];
  const NEW_FILES = ['backups/2030-05-11.json', 'backups/undo-1.json', 'errors.log', 'transcripts/node-1.log'];

  async function useEverything(world) {
    await world.on('2030-05-11').land('remove', 'Bo');
    logError(world.folder, 'A fault');
    transcriptOf(world.folder, 1)('A secret');
  }

  test('all that holds a secret is private from the start', async (context) => {
    const world = await season(context);
    await useEverything(world);
    for (const file of ['state.json', 'callers.json', '.state.json.lock', ...NEW_FILES])
      expect(modeOf(world, file), file).toBe(0o600);
    for (const folder of ['backups', 'transcripts']) expect(modeOf(world, folder), folder).toBe(0o700);
  });

  test.for([
    [0o644, 0o600],
    [0o666, 0o660],
  ])(
    'a save is closed to others, and new files are shared only with a group that writes it',
    async ([mode, others], context) => {
      const world = await season(context);
      for (const file of OLD_FILES) chmodSync(world.path(`w/${file}`), mode);
      await useEverything(world);
      for (const file of OLD_FILES) expect(modeOf(world, file), file).toBe(mode & 0o770);
      for (const file of NEW_FILES) expect(modeOf(world, file), file).toBe(others);
    },
  );

  test.runIf(process.getuid?.() === 0)("what root writes belongs to the save's owner", async (context) => {
    const world = await season(context);
    chownSync(world.path('w/state.json'), 1234, 5678);
    await useEverything(world);
    for (const file of ['state.json', 'transcripts', ...NEW_FILES])
      expect(statOf(world, file), file).toMatchObject({ uid: 1234, gid: 5678 });
  });
});
