import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { call, JOIN, worldWith } from './door.fixture';

const FOUR_DEFENCES = ['sickle', 'sickle', 'wax-plugs', 'true-sight'];

test('a caller at the prompt is told of a letter and of each blow as it falls, and nobody else is', async (context) => {
  const { box } = worldWith(context, { ann: ['spark', 'vines', 'frost'], bo: ['damp-cloak'] });
  const [ann, bo, cy] = ['Ann', 'Bo', 'Cy'].map((name, node) => call(box, name, node, '--plain'));
  cy.type(JOIN);
  await Promise.all([ann, bo, cy].map((caller) => caller.sees(/30 min/)));
  ann.type('write bo: Beware\rchallenge bo\r');
  await bo.sees(/paper bird has come from Ann.*Ann challenges you.*min\] > $/s);
  bo.type('withdraw\r');
  await ann.sees(/The duel with Bo is off/);
  ann.type('challenge bo\ruse spark\ruse vines\ruse frost\r2\r');
  await bo.sees(/Damp Cloak blocks the Spark.*casts Vines on you.*down to 2.*casts Frost.*You yield to Ann/s);
  await ann.sees(/swap straw hats with Bo/);
  for (const caller of [ann, bo, cy]) caller.type('exit\r');
  await Promise.all([ann.ended, bo.ended, cy.ended]);
  expect(bo.screen.match(/You yield/g)).toHaveLength(1);
  expect(cy.screen).not.toMatch(/paper bird|challenges you|casts/);
  expect(readdirSync(box.path('w/.online')).filter((name) => name.endsWith('.notices'))).toEqual([]);
});

test('someone who came while the caller sat at the prompt can be challenged', async (context) => {
  const { box, visit } = worldWith(context);
  const bo = call(box, 'Bo', 2, '--plain');
  await bo.sees(/30 min/);
  await visit(`${JOIN}q\r`, '--plain', 'cy');
  bo.type('challenge cy\rq\r');
  await bo.ended;
  expect(bo.screen).toContain('You are duelling Cy');
});

test('a person is asked before a purchase, and before leaving with five defences', async (context) => {
  const { visit } = worldWith(context, { ann: FOUR_DEFENCES, floor: ['hearthstone'] });
  const typed = 'protect\rget hearth\rno\ri\rget hearth\ryes\rexit\rno\rdrop sickle\rexit\r';
  const [, refused, declined, inventory, bought, leaving, , left] = (await visit(typed, '--plain --interactive')).split(
    '] > ',
  );
  expect(refused).toBe('protect\r\nYou cannot afford that.\r\n[50 turns, 30 min');
  expect(declined).toMatch(/costs 50 points, and you have 200\.\r\nBeware.*Go ahead.*Never mind/s);
  expect(inventory).toContain('200 points');
  expect(bought).toContain('You take the Hearthstone, for 50 points.');
  expect(leaving).toMatch(/Beware.*Go ahead/s);
  expect(left).toBe('exit\r\nSafe home, Ann.\r\n');
});

test('a script is warned, and neither a question nor a page takes a line of it', async (context) => {
  const { visit } = worldWith(context, { ann: FOUR_DEFENCES, floor: ['hearthstone'] });
  const screen = await visit('take hearth\rmap\rno\rq\r');
  expect(screen).toMatch(/costs 50 points.*You take the Hearthstone.* 55 .*Market Cross at area #2.*Safe home/s);
  expect(screen).not.toMatch(/Go ahead|Enter for more/);
});

test("the month's champion is announced to whoever comes, and can be looked up", async (context) => {
  const { visit } = worldWith(context, { date: '2001-01-31' });
  const screen = await visit('look\rwinners\rq\r');
  expect(screen.match(/The champion of 2001-01 was Ann, with 200 points/g)).toHaveLength(1);
  expect(screen).toContain('Champions of the month\r\n2001-01  200  Ann');
});

test.for([80, 40])('at %i columns every screen fits', async (columns, context) => {
  const { visit } = worldWith(context);
  const typed = `${JOIN}?\rcharms\rmap\rscores\rhistory\rxyzzy\rq\r`;
  const rows = (await visit(typed, `--plain --columns ${columns}`, 'cy')).split('\r\n');
  expect(rows.filter(({ length }) => length >= columns)).toEqual([]);
  expect(rows).toContainEqual(expect.stringMatching(/^use CHARM +cast it in a duel/));
  expect(rows).toContainEqual(expect.stringMatching(/^1\. {7}2\. {7}3\. {7}4\./));
});

test("a world's pictures are shown as the caller's terminal allows, and a stray one is reported", async (context) => {
  const row = '#'.repeat(80);
  const { box, visit } = worldWith(context, undefined, {
    'w/SCREENS/OPENING.ANS': `\x1b[35m${row}\r\n\x1aunseen`,
    'w/SCREENS/Opening.asc': 'A plain opening\r\n',
    'w/SCREENS/welcome.ANS': '\x1b[36mCome in\r\n',
    'w/SCREENS/welcom.asc': 'Come in',
  });
  const { stdout } = await box.child.feed('q\r', 'door --world w --encoding utf8 --drop ann/DOOR32.SYS --columns 80');
  expect(stdout).toContain(`\x1b[35m${row}\x1b[0m\r\n\x1b[36mCome in\x1b[0m\r\n`);
  expect(await visit('q\r')).toMatch(/^A plain opening\r\n(Welcome|Mind the step), Ann/);
  expect(await box.run('land check w')).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/welcom.asc: the door shows only/),
  });
});

test("land texts lists every key, with the world's own wording if one is named", async (context) => {
  const { box } = worldWith(context, undefined, { 'w/texts/screen.goodbye.txt': 'Toodle-oo, ~.' });
  const [listed, json] = await Promise.all([box.output('land texts'), box.output('land texts w --json')]);
  expect(listed).toMatch(/^screen\.goodbye +Safe home, ~\.$/m);
  expect(listed).toMatch(/^moved-1 +You stroll along\.$/m);
  expect(JSON.parse(json)['screen.goodbye']).toEqual(['Toodle-oo, ~.']);
});
