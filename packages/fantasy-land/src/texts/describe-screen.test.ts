import { describeScreen, wizardTexts } from '@stepcade/fantasy-land';
import { expect, test } from 'vitest';
import { land } from '../land.fixture';

test("the table of charms has the world's own strengths and prices", () => {
  const table = describeScreen('charms', land({ strengths: { frost: 12 }, costs: { map: 7 } }).seenBy('ann'));
  expect(table).toMatch(/^Frost +12 {2}Hearthstone$/m);
  expect(table).toMatch(/^Siren Song +9 {2}Wax Plugs$/m);
  expect(table).toMatch(/^The map +7$/m);
  expect(table).toMatch(/^Protection +1000$/m);
});

test('the list of commands and the tables fit in 39 columns', () => {
  const tables = describeScreen('charms', land().seenBy('ann')).split('\n').slice(0, -1);
  const lines = [...tables, ...wizardTexts['screen.commands'].split('\n')];
  expect(lines.filter(({ length }) => length > 39)).toEqual([]);
});

test('the inventory lists a hand, or says that it is empty', () => {
  expect(describeScreen('inventory', land().give('ann', 'frost').seenBy('ann'))).toMatch(
    /200 points.*\nYou carry: Frost$/,
  );
  expect(describeScreen('inventory', land().seenBy('ann'))).toMatch(/You carry nothing\.$/);
});

test('past winners are listed, the latest first', () => {
  const world = land();
  expect(describeScreen('winners', world.seenBy('ann'))).toBe('No month has had a champion yet.');
  world.set('bo', { score: 1500 }).day('2024-02-01').day('2024-03-01');
  expect(describeScreen('winners', world.seenBy('ann'))).toBe(
    'Champions of the month\n2024-02   200  ann\n2024-01  1500  bo',
  );
});

test('a screen that does not exist is named', () => {
  expect(() => describeScreen('toString', land().seenBy('ann'))).toRefuse('invalid-argument', 'screen', /"toString"/);
});
