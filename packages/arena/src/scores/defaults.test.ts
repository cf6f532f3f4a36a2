// What a table does when it is given nothing but a name and a seed.
import { createScoreTable, parseScoreTable, playGame, submitScore } from '@stepcade/arena';
import { createRecorder, recordReplay, serialize, verifyReplay } from '@stepcade/core';
import { accept, defineEngine } from '@stepcade/core/kit';
import { bcts, pathTo, tetromino } from '@stepcade/tetromino';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { enter, filled, namesIn, notes, step, tableOf, tick, walk } from './scores.fixture';

const golf = defineEngine({
  id: 'golf',
  state: v.object({ at: v.number(), strokes: v.number() }),
  actions: { putt: { by: v.picklist([-1, 1]) } },
  init: () => ({ at: 0, strokes: 0 }),
  step: (state, { by }) => accept({ ...state, at: state.at + by, strokes: state.strokes + 1 }),
  legalActions: () => [],
  isOver: ({ at }) => at === 3,
  score: ({ strokes }) => 0 - strokes,
  view: ({ at }) => ({ at }),
  render: String,
});

const WANDERING = [1, -1, -1, 1, 1, 1, 1];

function golfTable(...rounds) {
  const enterRound = (table, [name, putts]) => {
    const replay = recordReplay(golf, { seed: 1, actions: putts.map((by) => ({ type: 'putt', by })) });
    return submitScore(golf, table, { name, replay }).table;
  };
  return rounds.reduce(enterRound, createScoreTable(golf, { name: 'Golf', seed: 1 }));
}

describe('where a score can fall', () => {
  test('stopping early ranks below finishing, in a stored table too', () => {
    const table = golfTable(['idle', []], ['ann', WANDERING], ['quitter', [1]]);
    expect(namesIn(table)).toEqual(['ann', 'idle', 'quitter']);
    for (const verify of [true, false]) expect(parseScoreTable(golf, serialize(table), { verify })).toEqual(table);
  });

  test('an entry cannot be passed off as finished', () => {
    const text = serialize(golfTable(['idle', []])).replace(',"unfinished":true', '');
    expect(() => parseScoreTable(golf, text)).toRefuse('invalid-file', 'entries[0]', /finished/);
  });

  test('a later stopping point replaces a better one', () => {
    expect(golfTable(['ann', [1]], ['ann', [1, 1]]).entries).toMatchObject([{ score: -2 }]);
  });
});

test('a direct solution is no copy of a wandering one', () => {
  expect(namesIn(golfTable(['ann', WANDERING], ['bo', [1, 1, 1]]))).toEqual(['bo', 'ann']);
});

describe('one game, sent again and again', () => {
  const recorder = createRecorder(tetromino, { seed: 1 });
  const stops = Array.from({ length: 9 }, (_, at) => {
    recorder.step(at % 3 === 0 ? { type: 'hardDrop' } : tick(20));
    return recorder.replay();
  });
  const empty = createScoreTable(tetromino, { name: 'Club', seed: 1 });
  const submit = (table, replay, name = 'ann') => submitScore(tetromino, table, { name, replay });
  const sent = (replays) => replays.reduce((table, replay) => submit(table, replay).table, empty);

  test('has one entry, its latest, in whatever order they come', () => {
    for (const order of [stops, stops.toReversed()]) expect(sent(order).entries).toMatchObject([{ replay: stops[8] }]);
  });

  test('gives its rank again, and changes nothing', () => {
    const table = sent(stops);
    expect(submit(table, stops[8])).toMatchObject({ ok: true, rank: 1 });
    expect(submit(table, stops[8]).table).toBe(table);
  });

  test("never takes the place of another player's opening", () => {
    expect(namesIn(submit(sent([stops[0]]), stops[8], 'bo').table)).toEqual(['bo', 'ann']);
  });

  test('keeps its quickest time in a race that it plays on past', () => {
    const race = tableOf({ rankBy: 'time', goal: { at: { atLeast: 1 } } });
    const lap = [tick(5), step(1)];
    expect(
      filled(race, [
        ['ann', lap],
        ['ann', [...lap, tick(9)]],
      ]).entries,
    ).toMatchObject([{ ticks: 5 }]);
  });
});

describe('a table of times', () => {
  const config = { preset: 'guideline', goal: { lines: 40 } };
  const sprint = createScoreTable(tetromino, {
    name: 'Sprint',
    seed: 1,
    config,
    rankBy: 'time',
    goal: { goalMet: true },
  });
  const { actions: places } = playGame(tetromino, {
    entrant: { name: 'b', bot: bcts },
    seed: 1,
    config,
    record: true,
  }).replay;
  const submit = (actions) =>
    submitScore(tetromino, sprint, { name: 'ann', replay: recordReplay(tetromino, { seed: 1, config, actions }) });

  test.for([
    ['no tick', places],
    ['one tick', places.toSpliced(50, 0, tick(1))],
    ['a wait, and then no tick', [tick(600), ...places]],
    ['a tick for every ten pieces', places.flatMap((place, at) => (at % 10 === 0 ? [tick(1), place] : place))],
  ])('refuses 40 lines with %s', ([_, actions]) => {
    expect(submit(actions)).toMatchObject({
      reason: 'illegal-action',
      message: expect.stringMatching(/time does not pass/),
    });
  });

  test("takes six pieces a second, with each piece's keys pressed at once", () => {
    const recorder = createRecorder(tetromino, { seed: 1, config });
    for (const place of places) {
      recorder.step(tick(10));
      for (const key of pathTo(tetromino.view(recorder.state), place)) recorder.step(key);
    }
    expect(submit(recorder.replay().actions)).toMatchObject({ rank: 1, ticks: 10 * places.length });
  });
});

test.for(['\u3164', '\u200b \u2800', '\uffa0', '\u115f\u1160', '\u0301'])('the name %j is blank', (name) => {
  expect(() => enter(tableOf(), name, [])).toRefuse('invalid-argument', 'name', /not blank/);
});

test.for(['Zoe\u0308', 'Zo\u00eb ', 'Zo\u200b\u00eb'])('under onePerName, %j is Zoë', (name) => {
  const table = filled(tableOf({ onePerName: true }), [
    ['Zo\u00eb', notes(1, 'a')],
    [name, notes(2, 'b')],
  ]);
  expect(namesIn(table)).toEqual([name]);
});

test.for([
  ['limit', () => enter(tableOf(), 'ann', [], { limit: { work: 1 } })],
  ['goal.hmoe', () => tableOf({ goal: { hmoe: true } })],
  ['goal.at.atleast', () => tableOf({ goal: { at: { atleast: 1 } } })],
  ['goal.at.atMost', () => tableOf({ goal: { at: { atLeast: 1, atMost: 2 } } })],
  ['actions[0]', () => tableOf({ actions: [{ type: 'step', bye: 1 }] })],
  ['schedule.palyer', () => tableOf({ schedule: { next: () => 'play', palyer: 'ann' } })],
])('a misspelt %s is an error', ([path, call]) => {
  expect(call).toRefuse('invalid-argument', path, /unknown name/);
});

describe('whoever requires a seed', () => {
  test('gets the default options, unless they say otherwise', () => {
    const replay = recordReplay(tetromino, {
      seed: 1,
      config: { rules: { scoring: { hardDrop: 1000 } } },
      actions: [],
    });
    expect(verifyReplay(tetromino, replay, { seed: 1 }).reason).toBe('wrong-setup');
    expect(verifyReplay(tetromino, replay, { seed: 1, config: 'any' }).ok).toBe(true);
    expect(verifyReplay(tetromino, replay).ok).toBe(true);
  });

  test("gets the engine's schedule, unless they say otherwise", () => {
    const replay = recordReplay(walk, { seed: 1, actions: [{ type: 'gust' }] });
    for (const setup of [{ seed: 1 }, { config: {} }])
      expect(verifyReplay(walk, replay, setup).reason).toBe('illegal-action');
    expect(verifyReplay(walk, replay, { seed: 1, schedule: 'any' }).hostActions).toBe(1);
  });
});
