import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { openStream, seedKey } from '@stepcade/core';
import { runs } from '@stepcade/harness';
import { expect, test } from 'vitest';
import { sandbox } from '../../command.fixture';
import { call, dropFile, JOIN } from './door.fixture';

const players = async (box) =>
  JSON.parse(await box.output('land players w --json')).filter(({ player }) => player !== null);

const DOORS = runs(4, 8);

test(`${DOORS} doors on one world, killed at random, lose no acknowledged action and leave nobody logged in`, async (context) => {
  const box = sandbox(context);
  await box.output('land create w --set turnsPerDay=100000 --set season=continuous');
  const dice = openStream(seedKey(1), 'kills');
  const acknowledged = await Promise.all(
    Array.from({ length: DOORS }, async (_, node) => {
      const lows = [];
      for (const opening of [JOIN, '']) {
        const caller = call(box, `Caller ${node}`, node);
        caller.type(opening + 'n\rs\r'.repeat(3000));
        await caller.sees(/(turns, \d+ min.*){3}/s);
        await sleep(dice.int(100));
        await caller.kill();
        lows.push([...caller.screen.matchAll(/\[(\d+) turns/g)].map(([, turns]) => Number(turns)));
      }
      expect(lows[1][0]).toBeLessThanOrEqual(lows[0].at(-1));
      return lows[1].at(-1);
    }),
  );
  const after = await players(box);
  for (const [node, turns] of acknowledged.entries()) {
    const player = after.find((character) => character.player === `Caller ${node}`);
    // One more action may have reached the disk without its acknowledgement.
    expect([player.loggedIn, [0, 1].includes(turns - player.turns)]).toEqual([false, true]);
  }
  expect(readdirSync(box.path('w')).filter((name) => name.startsWith('state'))).toEqual(['state.json']);
});

test('a caller is listed with their node, and is logged out for idling', async (context) => {
  const box = sandbox(context);
  await box.output('land create w');
  const first = call(box, 'Pat', 1, '--transcript');
  first.type(JOIN);
  await first.sees(/turns, 30 min/);
  const who = await box.output('land who w');
  await first.kill();
  const again = call(box, 'Pat', 1, '--idle', '1', '--transcript');
  expect([who, await again.ended, await box.output('land who w')]).toEqual(['Pat (node 1)\n', 0, 'Nobody is in.\n']);
  expect(box.read('w/transcripts/node-1.log')).toMatch(/F A N T A S Y.*On The Village Green.*nodded off/s);
});

test("the folder's robots, bans and texts are used, bad files are logged, and users' text stays text", async (context) => {
  const box = sandbox(context, {
    'w/robots/ZOE.BOT': Buffer.from('Zo\x89\r\nf\r\nb\r\nNo.\r\nYes.\r\n\x1a', 'latin1'),
    'w/robots/bad.txt': 'Bad\nX\n',
    'w/BANS.TXT': 'toad\r\n',
    'w/texts/SCREEN.GOODBYE.TXT': 'Toodle-oo, ~.\r\n',
    'ann/DOOR32.SYS': dropFile('Ann\x1b[2J', 1),
    'bo/DOOR32.SYS': dropFile('Bo', 2, { ansi: 0 }),
    'late/DOOR32.SYS': dropFile('Bo', 2, { minutes: 0 }),
  });
  await box.output('land create w --set items=700 --seed 1');
  const door = async (who, input, flags = '') =>
    (await box.child.feed(input, `door --world w --drop ${who}/DOOR32.SYS${flags}`)).stdout;

  const bo = await door('bo', '1\n1\n1\nBig Toad\n<b>Bo</b>\nscores\nq\n', ' --encoding utf8');
  expect(bo).toMatch(/not allowed here.*<b>Bo<\/b>.*Zoë.*Toodle-oo, <b>Bo<\/b>\.\r\n$/s);
  expect(bo).not.toContain('\x1b');
  const ann = await door('ann', `${JOIN}Ann\rwrite <b>bo</b>\rhi \x1b[31mthere\x07\rq\r`);
  for (const coloured of ['\x1b[32m', '\x1b[31m']) expect(ann).toContain(coloured);
  expect(ann).toContain('[Ann\\u001b[2J]');
  expect(await door('bo', 'read\r')).toContain('Ann wrote:\r\n  hi there\r\n');
  expect(await door('late', 'n\r')).toMatch(/time is up/);
  expect(await box.output('land players w')).toContain('Ann\\u001b[2J');
  expect(box.read('w/errors.log')).toMatch(/bad.txt: Invalid robot file at line 2/);
  expect(await box.run('land check w')).toMatchObject({ code: 1, stdout: expect.stringMatching(/bad.txt/) });
});

test('a keeper can edit, correct, remove and restart, and a damaged world is never overwritten', async (context) => {
  const box = sandbox(context);
  await box.output('land create w --areas 12 --seed 1');
  await box.child.feed(`${JOIN}q\r`, 'play fantasy-land --world w --player pat');
  const edits = [
    'land area w 3 --set name=aloft',
    'land correct w PAT --set score=7',
    'land remove w button',
    'land configure w --set costs.map=9',
    'land revive w',
  ];
  await Promise.all(edits.map((line) => box.output(line)));
  const [map, [pat], options] = await Promise.all([
    box.output('land map w'),
    players(box),
    box.output('land configure w'),
  ]);
  expect([map.includes('  3 Aloft'), pat.score, JSON.parse(options).costs]).toMatchObject([
    true,
    7,
    { map: 9, teleport: 50 },
  ]);
  expect(readdirSync(box.path('w/robots'))).toContain('button.txt.removed');
  await Promise.all([
    box.refuses('land create w', /already/),
    box.refuses('land area w 3 --set up=99', /leads to area 99/),
    box.refuses('land restart w', /--yes/),
    box.refuses('land who nowhere', /no world in nowhere/),
  ]);
  await box.output('land restart w --yes');
  expect(await players(box)).toEqual([]);
  box.write('w/state.json', '{"engine":');
  await box.refuses('land revive w', /state.json is damaged/);
  expect(box.read('w/state.json')).toBe('{"engine":');
});

test('one sitting of local play is saved as a replay that verifies', async (context) => {
  const box = sandbox(context);
  const { stdout } = await box.child.feed(
    `${JOIN}n\n?\nxyzzy\nmap\nq\n`,
    'play fantasy-land --seed 1 --set turnsPerDay=1 --save game.json',
  );
  expect(stdout).toMatch(/Market Cross.*out of turns.*Wander the land.*does not know.*Thistledown.*Safe home/s);
  expect(await box.output('verify game.json')).toMatch(/^ok/);
});
