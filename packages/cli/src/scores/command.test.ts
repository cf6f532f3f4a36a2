import { columns } from '@stepcade/columns';
import { recordReplay, serialize } from '@stepcade/core';
import { test } from 'vitest';
import { sandbox } from '../command.fixture';

const config = { kinds: 1, evilPerMille: 0, magicPerMille: 0 };
const replayOf = (pieces, more) =>
  serialize(
    recordReplay(columns, {
      seed: 1,
      config,
      actions: Array(pieces).fill({ type: 'place', column: 0, turns: 0 }),
      ...more,
    }),
  );

test('scores that are added at once all get in, each with its replay', async (context) => {
  const counts = [1, 2, 3, 4];
  const box = sandbox(context, Object.fromEntries(counts.map((count) => [`${count}.json`, replayOf(count)])));
  await Promise.all(
    counts.map((count) => box.child.output(`scores add ${count}.json --list ../club --initials P${count}`)),
  );
  context
    .expect(await box.output('scores'))
    .toMatch(/^columns: \.\.\/club\n.*\n1 +P4 +12 .*\n2 +P3 .*\n3 +P2 .*\n4 +P1 +3 /);
  context.expect(await box.output('scores replay columns 2 --list ../club')).toBe(`${replayOf(3)}\n`);
});

test('a score for other options is refused, and a damaged list is reported and left as it is', async (context) => {
  const box = sandbox(context, {
    'a.json': replayOf(1),
    'b.json': replayOf(2),
    'other.json': replayOf(1, { config: {} }),
  });
  await box.output('scores add a.json --list club --initials A');
  await box.refuses('scores add other.json --list club --initials B', /other options/);
  const damaged = box.read('home/scores/columns/club.json').replace('"score":3}]', '"score":300}]');
  box.write('home/scores/columns/club.json', damaged);
  await Promise.all(
    ['scores', 'scores add b.json --list club --initials B'].map((line) =>
      box.refuses(line, /club.json is damaged.*claims 300/),
    ),
  );
  context.expect(box.read('home/scores/columns/club.json')).toBe(damaged);
});

test('a damaged entry hides no other, and can be removed', async (context) => {
  const box = sandbox(context, { 'a.json': replayOf(1), 'b.json': replayOf(2) });
  await Promise.all(['a', 'b'].map((name) => box.output(`scores add ${name}.json --list club --initials ${name}`)));
  const path = 'home/scores/columns/club.json';
  box.write(path, box.read(path).replace('{"column":0,"turns":0,"type":"place"}', '{"type":"rotate"}'));
  const { stdout, stderr } = await box.run('scores --verify');
  context.expect(stdout).toMatch(/Rules\n2 +a +3 .*\nOptions: kinds=1 evilPerMille=0 magicPerMille=0\n/);
  context.expect(stderr).toMatch(/differs from checkpoint.*number 1 for stepcade scores remove/);
  context.expect(await box.output('scores remove columns 1 --list club')).toMatch('"b", with a score of 6');
  context.expect(await box.output('scores --verify')).toMatch(/\n1 +a +3 /);
});

test('a list keeps the rules that it was created with', async (context) => {
  const race = (ticks) => replayOf(0, { actions: [{ type: 'drop' }, { type: 'tick', n: ticks }] });
  const box = sandbox(context, {
    'options.json': JSON.stringify(config),
    'calm.mjs': "export default { next: () => 'play' };",
    'slow.json': race(90),
    'short.json': race(1),
    'bot.json': replayOf(1),
  });
  const rules = '--rank-by time --goal removed.atLeast=3 --actions move,drop --one-per-name --schedule calm.mjs';
  await box.output(`scores create columns --list race --config options.json ${rules}`);
  const add = (file) => `scores add ${file} --list race --initials ANN --schedule calm.mjs --data {"user":7}`;
  const [shown] = await Promise.all([
    box.output(add('slow.json')),
    box.refuses(add('short.json'), /view.removed is 0, not at least 3/),
    box.refuses(add('bot.json'), /"place", is not one that the table allows/),
    box.refuses('scores add slow.json --list race --initials BO', /has a schedule of its own/),
  ]);
  context.expect(shown).toMatch(/\n1 +ANN +0:01.50 /);
  const [{ entries }] = JSON.parse(await box.output('scores --json'));
  context.expect(entries).toMatchObject([{ rank: 1, name: 'ANN', ticks: 90, data: { user: 7 } }]);
});

test.concurrent.for([
  ['play maze --set lives=9 --list standard', /standard stands for other options/],
  ['play maze', /needs a terminal/],
  ['play maze --key jump=j', /keys.jump: unknown name; expected one of up/],
  ['play maze --key up=banana', /cannot use "banana"/],
  ['play fantasy-land --demo', /--demo is not for fantasy-land/],
])('%s is refused in one line', ([line, cause], context) => sandbox(context).refuses(line, cause));
