import { fantasyLand } from '@stepcade/fantasy-land';
import { expect, test } from 'vitest';
import { sandbox } from '../../command.fixture';
import { dropFile, JOIN } from '../visit/door.fixture';
import { lookAlikeRefusal } from './look-alikes';
import { oldSave } from './world.fixture';

const state = ['Willow', 'Tom', 'Ali'].reduce(
  (before, player) => fantasyLand.step(before, { type: 'join', player }).state,
  fantasyLand.init(1, { banList: ['sysop', 'Thorn', 'toil'] }),
);

test.each([
  ['Will\u043ew', 'name-taken'],
  ['WILL\u041eW', 'name-taken'],
  ['WiIIow', 'name-taken'],
  ['Wi11\u03bfw', 'name-taken'],
  ['Wi\u0307llow', 'name-taken'],
  ['Wil\u200alow', 'name-taken'],
  ['Willow\u2800', 'name-taken'],
  ['Torn', 'name-taken'],
  ['\u0442\u043e\u043c', 'name-taken'],
  ['0ld Tock', 'name-taken'],
  ['Sys\u043ep', 'name-banned'],
  ['The SYS0P', 'name-banned'],
  ['\u0455\u0443\u0455\u043e\u0440', 'name-banned'],
  ['Sy\u0332sop', 'name-banned'],
  ['\u2800\u2800', 'bad-name'],
  ['\u{1d159}', 'bad-name'],
  ['\u0301\u0301', 'bad-name'],
])('%j is refused as %s', (name, reason) => {
  expect(lookAlikeRefusal(state, name)).toBe(reason);
});

test.each(['Willows', 'All', 'Tóm', 'Thomas', 'Toll', 'Ива', '柳', '🦉', '<b>Bo</b>'])('%j is allowed', (name) => {
  expect(lookAlikeRefusal(state, name)).toBeUndefined();
});

test('the door asks again after a look-alike, and lets in those that it has already', async (context) => {
  const joins = ['Willow', 'Will\u043ew'].map((alias, at) => ({ type: 'join', player: `p${at}`, alias }));
  const box = sandbox(context, {
    'w/state.json': oldSave(...joins),
    'w/bans.txt': 'sysop\n',
    'old/DOOR32.SYS': dropFile('p1', 1),
    'new/DOOR32.SYS': dropFile('Pat', 2),
  });
  const visit = async (caller, typed) =>
    (await box.feed(typed, `door --world w --encoding utf8 --drop ${caller}/DOOR32.SYS`)).stdout;
  const [newcomer, old] = await Promise.all([
    visit('new', `${JOIN.slice(0, -1)}Wi11ow\rSys\u043ep\r\u2800\rBirch\rquit\r`),
    visit('old', 'quit\r'),
  ]);
  expect(newcomer).toMatch(/is taken.*not allowed.*A name has.*Safe home, Birch/s);
  expect(old).toContain('Safe home, Will\u043ew');
});
