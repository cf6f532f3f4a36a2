import { maze } from '@stepcade/maze';
import { tetromino } from '@stepcade/tetromino';
import { describe, expect, test } from 'vitest';
import { serialize } from '../save';
import { openReplay } from './open';
import { createRecorder, recordReplay } from './record';
import { verifyReplay } from './verify';

const drop = { type: 'hardDrop' };
const left = { type: 'move', direction: 'left' };
const right = { type: 'move', direction: 'right' };
const tick = (n) => ({ type: 'tick', n });
const record = (actions, options) => recordReplay(tetromino, { seed: 42, config: { level: 1 }, actions, ...options });
const replay = record([left, drop, tick(50), right, drop], { checkpointEvery: 2 });

describe('recording', () => {
  test('ticks merge across a rejected action, which is left out', () => {
    const { actions } = record([{ type: 'tick' }, tick(2), { type: 'hold' }, tick(3), drop, tick(1)]);
    expect(actions).toEqual([tick(6), drop, tick(1)]);
  });

  test('a run of ticks stops growing at the limit of one action', () => {
    expect(record([tick(215_999), tick(1), tick(1)]).actions).toEqual([tick(216_000), tick(1)]);
  });

  test('the options are stored in full', () => {
    expect(replay.config).toMatchObject({ level: 1, width: 10, rules: { previews: 1 } });
    expect(tetromino.init(42, JSON.parse(JSON.stringify(replay.config)))).toEqual(tetromino.init(42, { level: 1 }));
  });

  test('checkpoints come at the interval and at the end, and wait for a run of ticks to end', () => {
    expect(replay.checkpoints.map(({ after }) => after)).toEqual([2, 4, 5]);
    expect(verifyReplay(tetromino, record([tick(30), tick(30), drop], { checkpointEvery: 1 })).ok).toBe(true);
    expect(record([]).checkpoints.map(({ after }) => after)).toEqual([0]);
  });

  test('a replay taken midway does not change as play goes on', () => {
    const recorder = createRecorder(tetromino, { seed: 1 });
    recorder.step(tick(1));
    const early = recorder.replay();
    recorder.step(tick(100));
    expect(early.actions).toEqual([tick(1)]);
    expect(verifyReplay(tetromino, recorder.replay()).state).toEqual(recorder.state);
  });

  test('a recorder stops at the limit with its replay still good', () => {
    const recorder = createRecorder(tetromino, { seed: 1 });
    for (let hour = 0; hour < 24; hour++) recorder.step(tick(216_000));
    expect(() => recorder.step(tick(1))).toRefuse('too-large', 'actions', /5184000 ticks/);
    expect(verifyReplay(tetromino, recorder.replay()).ok).toBe(true);
  });

  test('mistakes in the call are named', () => {
    expect(() => recordReplay(tetromino, { seed: 1 })).toRefuse('invalid-argument', 'actions');
    expect(() => record([], { options: {} })).toRefuse('invalid-argument', 'options');
    expect(() => record([{ type: 'jump' }])).toRefuse('invalid-action', 'type', /one of move, .*got "jump"/);
  });
});

describe('verifying', () => {
  test('text and a parsed value both verify', () => {
    for (const input of [replay, serialize(replay)]) {
      const verdict = verifyReplay(tetromino, input, { seed: '42', config: { level: 1 } });
      expect(verdict).toMatchObject({ ok: true, score: replay.result.score, over: false, replay });
    }
  });

  const [first, second, last] = replay.checkpoints;
  test.each([
    [{ result: { ...replay.result, score: replay.result.score + 1 } }, { reason: 'mismatch' }, /claims a score/],
    [{ result: { ...replay.result, over: true } }, { reason: 'mismatch' }, /game is over/],
    [{ seed: 43 }, { reason: 'mismatch', checkpoint: 0, action: 1 }, /checkpoint 0/],
    [{ actions: replay.actions.with(3, left) }, { reason: 'mismatch', checkpoint: 1, action: 3 }, /after 4/],
    [{ actions: replay.actions.slice(0, 4) }, { reason: 'mismatch', checkpoint: 2 }, /last checkpoint/],
    [{ checkpoints: [] }, { reason: 'mismatch' }, /last checkpoint/],
    [{ checkpoints: [second, first, last] }, { reason: 'malformed' }, /rising order/],
    [{ checkpoints: [first, first, last] }, { reason: 'malformed' }, /rising order/],
    [{ actions: [left, { type: 'hold' }] }, { reason: 'illegal-action', action: 1 }, /not-in-rules/],
    [{ actions: [left, { ...drop, extra: 1 }] }, { reason: 'malformed', action: 1 }, /actions\[1\].*extra/],
    [{ actions: [null] }, { reason: 'malformed', action: 0 }, /got null/],
    [{ actions: [tick(-1)] }, { reason: 'malformed', action: 0 }, /from 1 to 216000/],
    [{ actions: [tick(1e15)] }, { reason: 'too-large', action: 0 }, /216000 ticks/],
    [{ actions: Array(25).fill(tick(216_000)) }, { reason: 'too-large' }, /5184000 ticks/],
    [{ config: { level: 11 } }, { reason: 'malformed' }, /at config: .*level/],
    [{ config: undefined }, { reason: 'malformed' }, /config/],
    [{ engine: 'columns' }, { reason: 'unsupported' }, /"columns"/],
    [{ rulesVersion: 2 }, { reason: 'unsupported' }, /rules version 2/],
    [{ format: 2, moves: [] }, { reason: 'unsupported' }, /later Stepcade/],
    [{ note: 'hi' }, { reason: 'malformed' }, /note/],
  ])('edit %# is refused with its cause', (edit, verdict, message) => {
    const found = verifyReplay(tetromino, { ...replay, ...edit });
    expect(found).toMatchObject({ ok: false, ...verdict, message: expect.stringMatching(message) });
  });

  test.each([null, undefined, 7, [], '', '{', serialize(replay).slice(0, -9)])('input %# is malformed', (input) => {
    expect(verifyReplay(tetromino, input)).toMatchObject({ ok: false, reason: 'malformed' });
  });

  test('a demanded seed or option that differs is the wrong set-up, and the demanded seed stays secret', () => {
    const verdict = verifyReplay(tetromino, replay, { seed: 'secret' });
    expect(verdict.reason).toBe('wrong-setup');
    expect(verdict.message).not.toContain('secret');
    expect(verifyReplay(tetromino, replay, { config: {} }).message).toContain('config.level is 1, not 5');
    const richer = record([drop], { config: { rules: { scoring: { clears: [0, 3, 8, 13, 18, 23, 99] } } } });
    expect(verifyReplay(tetromino, richer, { config: {} }).message).toContain('config.rules.scoring.clears.6 is 99');
  });

  test('the limits can be changed', () => {
    const reasonUnder = (limits) => verifyReplay(tetromino, serialize(replay), { limits }).reason;
    for (const limits of [{ actions: 4 }, { ticks: 49 }, { bytes: 100 }, { nesting: 2 }])
      expect(reasonUnder(limits)).toBe('too-large');
    expect(reasonUnder({ actions: 5, ticks: 50 })).toBeUndefined();
  });

  test('a mistyped demand throws, rather than demanding nothing', () => {
    expect(() => verifyReplay(tetromino, replay, { sead: 1 })).toRefuse('invalid-argument', 'sead');
  });

  test("under a schedule, the host's actions must be exactly those scheduled", () => {
    const garbage = { type: 'garbage', rows: 1, hole: 0 };
    const schedule = { next: (_state, sent) => (sent === 0 ? garbage : 'play') };
    const judge = (actions, demand = schedule) =>
      verifyReplay(tetromino, record(actions, { config: { garbage: true } }), { schedule: demand });
    expect(judge([garbage, drop])).toMatchObject({ ok: true, hostActions: 1 });
    expect(judge([drop])).toMatchObject({ reason: 'illegal-action', action: 0 });
    expect(judge([garbage, garbage])).toMatchObject({ reason: 'illegal-action', action: 1 });
    expect(judge([drop], { next: () => 'end' })).toMatchObject({ reason: 'illegal-action', action: 0 });
    expect(judge([], { ...schedule, player: 'ann' }).reason).toBe('wrong-setup');
  });
});

describe('seeking', () => {
  test('any action can be reached, in any order', () => {
    const actions = Array.from({ length: 600 }, (_, at) => [left, tick(3), right][at % 3]);
    const states = [tetromino.init(42, { level: 1 })];
    for (const action of actions) states.push(tetromino.step(states.at(-1), action).state);
    const cursor = openReplay(tetromino, serialize(record(actions)));
    for (const at of [300, 301, 7, 600, 0, 599, 299, 299]) expect(cursor.seek(at)).toEqual(states[at]);
    expect(() => cursor.seek(601)).toRefuse('invalid-argument', 'actions', /0 to 600/);
  });

  test('it stops at a forbidden action', () => {
    const cursor = openReplay(tetromino, { ...replay, actions: [left, { type: 'hold' }] });
    expect(() => cursor.seek(2)).toRefuse('invalid-replay', 'actions[1]');
  });
});

test('an action that is malformed only in its game is named by its index', () => {
  const verdict = verifyReplay(tetromino, { ...replay, actions: [left, { type: 'garbage', rows: 1, hole: 20 }] });
  expect(verdict).toMatchObject({ reason: 'malformed', action: 1 });
});

describe('the cause and the place of a fault', () => {
  test.each([
    [{ engine: 1 }, 'invalid-replay', 'engine', /expected text/],
    [{ player: 1 }, 'invalid-replay', 'player', /expected text/],
    [{ seed: 0.5 }, 'invalid-replay', 'seed', /a safe integer or text/],
    [{ actions: {} }, 'invalid-replay', 'actions', /expected a list/],
    [{ checkpoints: {} }, 'invalid-replay', 'checkpoints', /expected a list/],
    [{ result: { over: false, score: '1' } }, 'invalid-replay', 'result.score', /expected a number/],
    ...[1, `x${'0'.repeat(64)}`, '0'.repeat(65)].map((hash) => [
      { checkpoints: [{ after: 0, hash }] },
      'invalid-replay',
      'checkpoints[0].hash',
      /64 hex digits/,
    ]),
    [{ checkpoints: replay.checkpoints.toReversed() }, 'invalid-replay', 'checkpoints[1].after', /rising/],
    [{ config: { level: 11 } }, 'invalid-replay', 'config.level', /got 11/],
    [{ actions: [7] }, 'invalid-replay', 'actions[0]', /got 7/],
    [{ format: 2 }, 'unsupported', 'format', /format 2/],
    [{ engine: 'maze' }, 'unsupported', 'engine', /"maze"/],
    [{ rulesVersion: 2 }, 'unsupported', 'rulesVersion', /version 2/],
  ])('edit %# cannot be opened', (edit, code, path, message) => {
    expect(() => openReplay(tetromino, { ...replay, ...edit })).toRefuse(code, path, message);
  });

  test('bytes are no replay', () => {
    expect(() => openReplay(tetromino, Buffer.from('{}'))).toRefuse('invalid-replay', '', /got bytes/);
  });

  test('options that are past a limit make the replay too large', () => {
    const huge = { ...replay, engine: 'maze', config: { layout: '.'.repeat(257) } };
    expect(verifyReplay(maze, huge).reason).toBe('too-large');
  });

  test('there can be one more checkpoint than the limit of actions, and no more', () => {
    const checkpoints = (count) => Array.from({ length: count }, (_, after) => ({ after, hash: '0'.repeat(64) }));
    const judge = (count) =>
      verifyReplay(tetromino, { ...replay, checkpoints: checkpoints(count) }, { limits: { actions: 5 } });
    expect(judge(6)).toEqual({
      ok: false,
      reason: 'mismatch',
      checkpoint: 0,
      message: expect.stringContaining('after 0'),
    });
    expect(judge(7)).toMatchObject({ reason: 'too-large', message: expect.stringContaining('5 actions') });
  });

  test('an index of several digits is given whole', () => {
    expect(verifyReplay(tetromino, { ...replay, actions: [...Array(12).fill(left), null] }).action).toBe(12);
  });

  test('a lost game cannot be passed off as going on', () => {
    const lost = record([tick(216_000)]);
    const { message } = verifyReplay(tetromino, { ...lost, result: { ...lost.result, over: false } });
    expect(message).toContain('is not over');
  });

  test("a bug in an engine is not taken for the replay's fault", () => {
    const step = () => null.state;
    expect(() => verifyReplay({ ...tetromino, step }, replay)).toThrow(TypeError);
  });
});

test("a schedule counts the host's actions and not the player's, and names whose replay it wants", () => {
  const garbage = { type: 'garbage', rows: 1, hole: 0 };
  const counts = [];
  const plan = ['play', garbage, 'play', garbage, 'end'];
  const schedule = { player: 'ann', next: (_state, sent) => plan[counts.push(sent) - 1] };
  const played = record([left, garbage, left, garbage], { config: { garbage: true }, player: 'ann' });
  expect(verifyReplay(tetromino, played, { schedule })).toMatchObject({ ok: true, hostActions: 2, finished: true });
  expect(counts).toEqual([0, 0, 1, 1, 2]);
  expect(verifyReplay(tetromino, replay, { schedule }).message).toBe('The replay\'s player is nothing, not "ann"');
  expect(verifyReplay(tetromino, played).hostActions).toBe(2);
  expect(verifyReplay(tetromino, replay).hostActions).toBe(0);
  expect(() => verifyReplay(tetromino, replay, { schedule: {} })).toRefuse('invalid-argument', 'schedule.next');
});
