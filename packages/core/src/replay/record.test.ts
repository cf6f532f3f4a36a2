import { describe, expect, test } from 'vitest';
import { createRecorder, recordReplay, serialize, verifyReplay } from '..';
import { accept, defineEngine, reject } from '../kit';
import { counter } from '../kit/counter.fixture';

const tick = (n) => ({ type: 'tick', n });
const add = { type: 'add', by: 1 };
const config = { goal: 1e9 };
const plain = defineEngine(counter);

function recordUntilRefused(options) {
  const recorder = createRecorder(plain, { seed: 1, config, ...options });
  expect(() => {
    for (let count = 0; count < 200; count++) recorder.step(add);
  }).toRefuse('too-large', 'actions', new RegExp(`limit of \\d+ ${Object.keys(options.limits)}$`));
  return recorder.replay();
}

describe("a recorder keeps within a replay's limits", () => {
  test('on actions, to the last one', () => {
    expect(recordUntilRefused({ limits: { actions: 3 } }).actions).toHaveLength(3);
  });

  test.each([
    ['many checkpoints', { checkpointEvery: 1 }],
    ['few checkpoints', { checkpointEvery: 50 }],
    ['a long seed', { seed: 'x'.repeat(1500) }],
  ])('on bytes, with %s, and uses over half of them', (_name, options) => {
    const { length } = serialize(recordUntilRefused({ ...options, limits: { bytes: 4000 } }));
    expect(length).toBeLessThanOrEqual(4000);
    expect(length).toBeGreaterThan(2000);
  });
});

describe('a long tick, which is played in pieces', () => {
  const chiming = defineEngine({
    ...counter,
    tick: (state, ticks) =>
      state.count < -1000 ? reject(state, 'too-late') : accept({ ...state, count: state.count - ticks }, [ticks]),
  });

  test('gives the events of every piece', () => {
    expect(createRecorder(chiming, { seed: 1 }).step(tick(700)).events).toEqual([600, 100]);
  });

  test('is rejected whole if a later piece is', () => {
    const recorder = createRecorder(chiming, { seed: 1 });
    expect(recorder.step(tick(1500))).toMatchObject({ ok: false, reason: 'too-late', state: { count: 0 } });
    expect(recorder.replay().actions).toEqual([]);
  });
});

describe('under a schedule', () => {
  const schedule = { next: (_state, sent) => (sent < 2 ? tick(1) : 'play') };
  const actions = [tick(1), tick(1), tick(3), tick(4), add];

  test("the host's ticks stay apart, and the player's are merged", () => {
    const replay = recordReplay(plain, { seed: 1, schedule, actions });
    expect(replay.actions).toEqual([tick(1), tick(1), tick(7), add]);
  });

  test("a player's action does not count as one that the host sent", () => {
    const later = { next: ({ count }, sent) => (count > 0 && sent < 2 ? tick(1) : 'play') };
    const replay = recordReplay(plain, { seed: 1, schedule: later, actions: [{ ...add, by: 2 }, tick(1), tick(1)] });
    expect(replay.actions).toHaveLength(3);
  });

  test('the verifier names the action that left it', () => {
    const replay = recordReplay(plain, { seed: 1, actions: [add] });
    expect(verifyReplay(plain, replay, { schedule }).message).toMatch(/^Action 0 is not one that the competition/);
  });
});

describe('the winners of a game with seats', () => {
  const seated = defineEngine({ ...counter, seats: () => ['a', 'b', 'c'], winners: () => ['a', 'b'] });
  const finished = recordReplay(seated, { seed: 1, config: { goal: 1 }, actions: [add] });
  const claiming = (replay, winners) => ({ ...replay, result: { ...replay.result, winners } });

  test('are recorded only once it is over', () => {
    expect(finished.result.winners).toEqual(['a', 'b']);
    expect(recordReplay(seated, { seed: 1, actions: [add] }).result).toEqual({ over: false, score: 1 });
  });

  test('may be claimed in any order', () => {
    expect(verifyReplay(seated, claiming(finished, ['b', 'a'])).ok).toBe(true);
  });

  test.each([[['a']], [['a', 'c']], [['a', 'b', 'c']]])('are not %j', (winners) => {
    expect(verifyReplay(seated, claiming(finished, winners)).message).toMatch(/other winners.*: a, b won$/);
  });

  test('cannot be claimed in a game without seats', () => {
    const solo = recordReplay(plain, { seed: 1, config: { goal: 1 }, actions: [add] });
    expect(solo.result).toEqual({ over: true, score: 1 });
    expect(verifyReplay(plain, claiming(solo, ['a'])).message).toMatch(/: nobody won$/);
  });
});
