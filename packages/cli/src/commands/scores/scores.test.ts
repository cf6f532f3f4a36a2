import { columns } from '@stepcade/columns';
import { recordReplay, serialize } from '@stepcade/core';
import { test } from 'vitest';
import { sandbox } from '../../command.fixture';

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
  await Promise.all(counts.map((count) => box.output(`scores add ${count}.json --list ../club --initials P${count}`)));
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

test.concurrent.for([
  ['play maze', /needs a terminal/],
  ['play maze --key jump=j', /keys.jump: unknown name; expected one of up/],
  ['play maze --key up=banana', /cannot use "banana"/],
  ['play fantasy-land --demo', /--demo is not for fantasy-land/],
])('%s is refused in one line', ([line, cause], context) => sandbox(context).refuses(line, cause));
