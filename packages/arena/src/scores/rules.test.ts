import { createScoreTable, parseScoreTable, submitScore } from '@stepcade/arena';
import { recordReplay, serialize } from '@stepcade/core';
import { keyMap, tetromino } from '@stepcade/tetromino';
import { versus } from '@stepcade/tetromino/versus';
import { describe, expect, test } from 'vitest';
import { enter, filled, namesIn, notes, step, tableOf, tick, walk } from './scores.fixture';

const home = [step(1), step(2)];

test('a table without rules stores none', () => {
  expect(
    Object.keys(tableOf({ goal: undefined }))
      .sort()
      .join(),
  ).toBe('config,engine,entries,format,name,rulesVersion,seed,size');
});

test('rules and data are stored with the table, and hold once it is loaded', () => {
  const rules = { finishedOnly: true, onePerName: true, actions: ['step'], goal: { home: true }, rankBy: 'time' };
  const table = filled(tableOf(rules), [['ann', [tick(5), ...home], { data: { user: 7 } }]]);
  const loaded = parseScoreTable(walk, serialize(table));
  expect(loaded).toEqual(table);
  expect(loaded.entries[0].data).toEqual({ user: 7 });
  expect(enter(loaded, 'bo', [step(1)]).reason).toBe('unfinished');
});

test('with one entry a name, only a better game takes its place', () => {
  const table = filled(tableOf({ onePerName: true, size: 2 }), [
    ['ann', notes(2)],
    ['bo', notes(3)],
  ]);
  expect(enter(table, 'bo', notes(1), { seed: 2 })).toMatchObject({ ok: true, rank: null, table });
  expect(enter(table, 'bo', notes(3), { seed: 2 }).rank).toBe(null);
  expect(namesIn(enter(table, 'bo', notes(4)).table)).toEqual(['bo', 'ann']);
  expect(namesIn(enter(table, 'ann', notes(4)).table)).toEqual(['ann', 'bo']);
});

describe('the actions that an entrant may use', () => {
  test("can be a key map's, which keeps a placing bot out", () => {
    const actions = Object.values(keyMap).map(({ action }) => action);
    const table = createScoreTable(tetromino, { name: 'People', seed: 1, actions });
    const submit = (played) =>
      submitScore(tetromino, table, { name: 'x', replay: recordReplay(tetromino, { seed: 1, actions: played }) });
    const place = tetromino.legalActions(tetromino.init(1)).find(({ type }) => type === 'place');
    expect(submit([tick(9), { type: 'move', direction: 'left' }, { type: 'hardDrop' }]).rank).toBe(1);
    expect(submit([tick(1), place])).toMatchObject({ reason: 'illegal-action', action: 1 });
  });

  test('can name a field', () => {
    const table = tableOf({ actions: [step(1)] });
    expect(enter(table, 'ann', [step(1)]).ok).toBe(true);
    expect(enter(table, 'ann', [step(2)]).message).toBe('Action 0, "step", is not one that the table allows');
  });
});

describe('a race', () => {
  const race = filled(tableOf({ rankBy: 'time', goal: { home: true } }), [
    ['slow', [...notes(9), tick(90), ...home]],
    ['quick', [tick(30), ...home, tick(500)]],
    ['equal', [tick(30), step(2), step(1)]],
  ]);

  test('ranks the fewest ticks first, whatever the score, and counts none after the end', () => {
    expect(namesIn(race)).toEqual(['quick', 'equal', 'slow']);
    expect(race.entries.map(({ ticks }) => ticks)).toEqual([30, 30, 90]);
  });

  test('is not won by losing quickly', () => {
    expect(enter(race, 'x', [tick(1), { type: 'fall' }])).toEqual({
      ok: false,
      reason: 'goal-missed',
      message: 'The game misses the goal: view.home is false, not true',
    });
  });

  test('may be to a number, in a game that goes on', () => {
    const table = tableOf({ rankBy: 'time', goal: { at: { atLeast: 2 } } });
    expect(enter(table, 'x', [tick(4), step(2)])).toMatchObject({ rank: 1, ticks: 4 });
    expect(enter(table, 'x', [step(1)]).message).toMatch('view.at is 1, not at least 2');
  });

  test('does not load with an edited time', () => {
    const entries = [{ ...race.entries[0], ticks: 29 }];
    expect(() => parseScoreTable(walk, { ...race, entries })).toRefuse('invalid-file', 'entries[0]');
  });
});

describe("a table's own schedule", () => {
  const gust = { type: 'gust' };
  const schedule = { next: ({ notes }, sent) => (sent === 0 ? gust : notes === 2 ? 'end' : 'play') };
  const table = tableOf({ schedule, finishedOnly: true, actions: ['note'] });

  test("gives the host's actions, and says when a game is finished", () => {
    expect(enter(table, 'x', notes(2), { schedule }).reason).toBe('illegal-action');
    expect(enter(table, 'x', [gust, ...notes(1)], { schedule }).reason).toBe('unfinished');
    const stored = serialize(enter(table, 'ann', [gust, ...notes(2)], { schedule }).table);
    expect(namesIn(parseScoreTable(walk, stored, { schedule }))).toEqual(['ann']);
  });

  test('can be neither forgotten nor given to another table', () => {
    expect(() => enter(table, 'x', [])).toRefuse('invalid-argument', 'schedule');
    expect(() => parseScoreTable(walk, serialize(table))).toRefuse('invalid-argument', 'schedule');
    expect(() => enter(tableOf(), 'x', [], { schedule })).toRefuse('invalid-argument', 'schedule');
  });
});

test("an entry keeps a copy of the host's data", () => {
  const data = { user: 7 };
  const { table } = enter(tableOf(), 'ann', [], { data });
  data.user = 8;
  expect(table.entries[0].data).toEqual({ user: 7 });
});

const nested = (depth) => JSON.parse('['.repeat(depth) + ']'.repeat(depth));

test.each(['é'.repeat(512), { at: new Date(0) }, Number.NaN, { list: nested(29) }])('data %# is refused', (data) => {
  expect(() => enter(tableOf(), 'ann', [], { data })).toRefuse('invalid-argument', 'data');
});

test.each([
  [{ rankBy: 'time' }, 'goal'],
  [{ rankBy: 'time', goal: {} }, 'goal'],
  [{ goal: () => true }, 'goal'],
  [{ rankBy: 'speed' }, 'rankBy'],
  [{ actions: ['step', 'stpe'] }, 'actions[1]'],
  [{ actions: [] }, 'actions'],
  [{ schedule: {} }, 'schedule.next'],
])('the rules %j are refused', (rules, path) => {
  expect(() => tableOf(rules)).toRefuse('invalid-argument', path);
});

test.each([
  [tetromino, { type: 'move', direction: 'lfet' }],
  [versus, { type: 'input', player: '1', input: { type: 'mvoe' } }],
])('an allowed action with a value that none can have is rejected: %#', (engine, allowed) => {
  const create = () => createScoreTable(engine, { name: 'a', seed: 1, actions: [allowed] });
  expect(create).toRefuse('invalid-argument', 'actions[0]', /got "(lfet|mvoe)"/);
});

test('an allowed action may leave fields out, or give a least value', () => {
  const actions = [{ type: 'move' }, { direction: 'left' }, { type: 'place', rotation: 0, x: { atLeast: 3 }, y: 19 }];
  expect(createScoreTable(tetromino, { name: 'a', seed: 1, actions }).actions).toEqual(actions);
});

test("a table's stored text is not taken for the table", () => {
  const submit = () => submitScore(walk, serialize(tableOf({})), { name: 'ann', replay: '' });
  expect(submit).toRefuse('unsupported', 'engine', /from createScoreTable or parseScoreTable/);
});
