import { columns } from '@stepcade/columns';
import { generateMaze, maze } from '@stepcade/maze';
import { describe, expect, test, vi } from 'vitest';
import { createRecorder, limits, openReplay, recordReplay, verifyReplay } from '..';
import { defineEngine } from '../kit';
import { counter } from '../kit/counter.fixture';

const tick = (n) => ({ type: 'tick', n });
const add = { type: 'add', by: 1 };
const config = { goal: 1e9 };
const plain = defineEngine(counter);
const weighed = defineEngine({ ...counter, cost: ({ count }, { n = 0 }) => 10 + 2 * n + Math.abs(count) });

describe('the limit on work', () => {
  const verdictAt = (engine, replay, work) => verifyReplay(engine, replay, { limits: { work } });

  test('by default an action costs 1, and so does each tick', () => {
    const replay = recordReplay(plain, { seed: 1, config, actions: [add, tick(7), add] });
    expect(verdictAt(plain, replay, 10).ok).toBe(true);
    expect(verdictAt(plain, replay, 9)).toMatchObject({ reason: 'too-large', message: /limits.work.*--max-work/ });
  });

  test('an action that costs too much is never played', () => {
    const step = vi.fn(weighed.step);
    const replay = recordReplay(weighed, { seed: 1, actions: [tick(100)] });
    expect(verdictAt({ ...weighed, step }, replay, 200).reason).toBe('too-large');
    expect(step).not.toHaveBeenCalled();
  });

  test.each([1, 3, 100])(
    'with a checkpoint every %i, a recorder stops just where the verifier would',
    (checkpointEvery) => {
      const actions = [add, tick(2), tick(3), add, add, tick(1), tick(9), add, tick(4)];
      const record = (count) =>
        recordReplay(weighed, { seed: 1, config, checkpointEvery, actions: actions.slice(0, count) });
      for (let work = 0; work < 260; work++) {
        const recorder = createRecorder(weighed, { seed: 1, config, checkpointEvery, limits: { work } });
        const count = actions.findIndex((action) => {
          try {
            return !recorder.step(action).ok;
          } catch (error) {
            return error.code === 'too-large';
          }
        });
        expect(verdictAt(weighed, recorder.replay(), work).ok).toBe(true);
        if (count >= 0) expect(verdictAt(weighed, record(count + 1), work).reason).toBe('too-large');
      }
    },
  );

  test('whoever raises the limit on ticks raises that on work with it', () => {
    const costly = { ...plain, cost: () => 1.5 * limits.work };
    const replay = recordReplay(plain, { seed: 1, actions: [add] });
    expect(verifyReplay(costly, replay).reason).toBe('too-large');
    expect(verifyReplay(costly, replay, { limits: { ticks: 2 * limits.ticks } }).ok).toBe(true);
    expect(verdictAt(costly, replay, Infinity).ok).toBe(true);
  });

  test('long runs of ticks cost the same however they were sent, to the end of the game and past it', () => {
    const ending = {
      ...weighed,
      step: (state, { n }) =>
        weighed.step(state, tick(n)).state.count < -1500
          ? { ok: true, state: { ...state, count: -1500 }, events: [] }
          : weighed.step(state, tick(n)),
      status: ({ count }) => ({ over: count <= -1500, score: count }),
    };
    const leastWork = (works) => {
      let low = 0;
      for (let high = 1e6; low < high; ) {
        const middle = (low + high) >> 1;
        if (works(middle)) high = middle;
        else low = middle + 1;
      }
      return low;
    };
    const record = (lengths, work) => recordReplay(ending, { seed: 1, actions: lengths.map(tick), limits: { work } });
    const replay = record([3000], Infinity);
    const verifying = leastWork((work) => verdictAt(ending, replay, work).ok);
    expect(verifying).toBe(3 * (10 + 1200) + 600 + 1200);
    for (const lengths of [[3000], [1, 598, 2, 2399], Array(60).fill(50)]) {
      expect(record(lengths, verifying)).toEqual(replay);
      expect(() => record(lengths, verifying - 1)).toRefuse('too-large', 'actions');
    }
  });

  test.each([
    [columns, { width: 20, height: 30, ticksPerRow: [40, 20, 1] }, 216_000],
    [columns, { width: 256, height: 256 }, 20_000],
    [maze, { layout: generateMaze(1, { width: 101, height: 101 }), brains: ['hunter'] }, 216_000],
  ])('an idle game on a large board is cheap, in case %#', (engine, options, n) => {
    const replay = recordReplay(engine, { seed: 1, config: options, actions: [tick(n)] });
    expect(verdictAt(engine, replay, limits.work / 10).ok).toBe(true);
  });

  test('64 monsters that are always at a junction cost a hundred times what a tick usually does', () => {
    const crowded = { demo: true, layout: `P.${'G'.repeat(64)}\n${'.'.repeat(66)}` };
    const replay = recordReplay(maze, { seed: 1, config: crowded, actions: [tick(600)] });
    expect(verdictAt(maze, replay, 600 * 90).reason).toBe('too-large');
  });
});

describe('a long tick', () => {
  const longest = (step) => Math.max(...step.mock.calls.map(([_state, { n }]) => n));

  test('is played in pieces when it is recorded, verified or sought', () => {
    const watched = { ...columns, step: vi.fn(columns.step) };
    const endless = { height: 1, pieceLength: 8, kinds: 1, evilPerMille: 0, ticksPerRow: [1] };
    const replay = recordReplay(watched, { seed: 1, config: endless, actions: [tick(2000)] });
    const { state } = columns.step(columns.init(1, endless), tick(2000));
    expect(verifyReplay(watched, replay).state).toEqual(state);
    expect(openReplay(watched, replay).seek(1)).toEqual(state);
    expect(longest(watched.step)).toBe(600);
  });
});

describe('whatever a recorder writes verifies', () => {
  const clockwork = { next: (_state, sent) => (sent < 2 ? { type: 'tick' } : 'play') };
  const actions = [tick(1), tick(1), tick(2), tick(3), add];

  test("the host's ticks stay apart, and the player's are merged", () => {
    const replay = recordReplay(plain, { seed: 1, schedule: clockwork, actions });
    expect(replay.actions).toEqual([tick(1), tick(1), tick(5), add]);
    expect(verifyReplay(plain, replay, { schedule: clockwork }).ok).toBe(true);
  });

  test("the engine's own schedule is followed unasked, until play leaves it", () => {
    const scheduled = { ...plain, schedule: clockwork };
    expect(recordReplay(scheduled, { seed: 1, actions }).actions).toHaveLength(4);
    expect(recordReplay(scheduled, { seed: 1, actions: [add, ...actions] }).actions).toEqual([add, tick(7), add]);
  });

  test.each([
    ['has no n', () => ({ type: 'tick' }), { type: 'tick' }],
    ['is at most 3 long', (action) => (action.n > 3 ? expect.fail() : action), tick(2)],
    ['says more than its length', (action) => action, { type: 'tick', n: 2, by: 'ann' }],
  ])('a tick that %s is not merged into one that the engine would misread', (_name, parseAction, action) => {
    const engine = {
      ...plain,
      parseAction,
      step: (state, { n, by = '' }) => plain.step(state, tick((n ?? 1) + by.length)),
    };
    const replay = recordReplay(engine, { seed: 1, actions: [action, action] });
    expect(verifyReplay(engine, replay).ok).toBe(true);
  });
});
