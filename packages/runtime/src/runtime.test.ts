import { playGame } from '@stepcade/arena';
import { columns, keyMap as columnsKeys } from '@stepcade/columns';
import { recordReplay, verifyReplay } from '@stepcade/core';
import { fantasyLand } from '@stepcade/fantasy-land';
import { maze, keyMap as mazeKeys, survivor } from '@stepcade/maze';
import { createClock, openTimeline, rebind } from '@stepcade/runtime';
import { bcts, keyMap, tetromino } from '@stepcade/tetromino';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { live } from './games.fixture';

const wide = { keys: keyMap, config: { width: 30, queue: 'O' } };

describe('time', () => {
  test.each([30, 60, 144])('at %i frames a second, an hour is 216,000 ticks and a held key moves as far', (rate) => {
    const clock = createClock();
    let ticks = 0;
    for (let frame = 0; frame <= 3600 * rate; frame++) ticks += clock.advance(1234.5 + (frame * 1000) / rate);
    const game = live(tetromino, wide);
    game.keyDown('ArrowLeft');
    for (let frame = 1; frame <= rate / 2; frame++) game.frame((frame * 1000) / rate);
    expect([ticks, game.view().piece]).toMatchObject([216_000, { x: 14 - 1 - 11, y: 1 }]);
  });

  test('a stall gives at most 15 ticks, and a pause or a clock that goes back gives none', () => {
    const clock = createClock();
    expect([0, 5000, 5050, 100, 150].map(clock.advance)).toEqual([0, 15, 3, 0, 3]);
    clock.pause();
    expect(clock.advance(200)).toBe(0);
    clock.resume();
    expect([9000, 9050].map(clock.advance)).toEqual([0, 3]);
    expect(() => clock.advance()).toRefuse('invalid-argument', 'now');
  });
});

describe('keys', () => {
  test("the originals' keys and the arrows do the same", () => {
    const actionsOf = (engine, keys, pressed) => {
      const game = live(engine, { keys });
      for (const key of pressed) game.keyDown(key);
      return game.replay().actions;
    };
    expect(actionsOf(columns, columnsKeys, 'JKL ')).toEqual(
      actionsOf(columns, columnsKeys, ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown']),
    );
    expect(actionsOf(maze, mazeKeys, 'aznm').map(({ direction }) => direction)).toEqual([
      'up',
      'down',
      'left',
      'right',
    ]);
  });

  test("only keys that repeat do, the latest of left and right wins, and the system's repeats are ignored", () => {
    const game = live(tetromino, wide);
    expect(['ArrowLeft', 'ArrowLeft', 'ArrowRight', 's', 'F5'].map(game.keyDown)).toEqual([
      true,
      true,
      true,
      true,
      false,
    ]);
    game.run(12);
    game.keyUp('ArrowRight');
    expect([game.view().piece.x, game.view().shadow]).toEqual([16, expect.any(Array)]);
    game.run(10);
    expect(game.view().piece.x).toBe(15);
  });

  test('a key that is given to one control leaves the other', () => {
    expect(rebind(keyMap, { drop: ['Z', ' '] })).toMatchObject({
      drop: { keys: ['z', 'space'] },
      rotateBack: { keys: [] },
      left: keyMap.left,
    });
    expect(() => rebind(keyMap, { jump: ['j'] })).toRefuse('invalid-argument', 'keys.jump', /one of left, right/);
    expect(() => rebind(keyMap, { left: ['j'], right: ['J'] })).toRefuse('invalid-argument', 'keys', /two controls/);
  });
});

describe('a live game', () => {
  test('its snapshot changes only when it has told its listeners, once a frame', () => {
    const { subscribe, getSnapshot, dispatch, frame } = live(tetromino);
    const heard = [];
    const stop = subscribe((events) => heard.push(events.map(({ type }) => type)));
    const first = getSnapshot();
    dispatch({ type: 'hold' });
    frame(1);
    expect([getSnapshot() === first, heard]).toEqual([true, []]);
    frame(200);
    dispatch({ type: 'hardDrop' });
    stop();
    frame(300);
    expect([getSnapshot() === first, heard]).toEqual([false, [[], ['dropped', 'locked', 'entered']]]);
  });

  test('a pause stops time and keys, and lets go of those that were held', () => {
    const game = live(tetromino, wide);
    game.keyDown('ArrowLeft');
    game.pause();
    game.keyDown(' ');
    game.run(100);
    expect(game.getSnapshot()).toMatchObject({ paused: true, score: 0, view: { piece: { x: 13, y: 0 } } });
    game.resume();
    game.run(24);
    expect(game.view().piece).toMatchObject({ x: 13, y: 1 });
  });

  test('undo and rewind go back to states that there were, and the replay always ends in the present', () => {
    const move = fc.oneof({ arbitrary: fc.nat(9), weight: 12 }, fc.constant('undo'), fc.tuple(fc.nat(40)));
    fc.assert(
      fc.property(fc.array(move, { minLength: 150, maxLength: 250 }), (moves) => {
        const game = live(maze);
        const past = [];
        for (const each of moves) {
          if (each === 'undo') {
            const at = past.findLastIndex(({ isTick }) => !isTick);
            expect(game.undo()).toBe(at >= 0);
            if (at >= 0) expect(game.state).toEqual(past.splice(at)[0].before);
          } else if (Array.isArray(each)) {
            let expected = game.state;
            const hasTime = past.some(({ isTick }) => isTick);
            for (let left = each[0]; hasTime && left > 0 && past.length > 0; left -= past.pop().isTick)
              expected = past.at(-1).before;
            game.rewind(each[0]);
            expect(game.state).toEqual(expected);
          } else {
            for (const action of [Object.values(mazeKeys)[each % 4].action, ...Array(each).fill({ type: 'tick' })]) {
              past.push({ before: game.state, isTick: action.type === 'tick' });
              game.dispatch(action);
            }
          }
        }
        expect(verifyReplay(maze, game.replay()).state).toEqual(game.state);
      }),
      { numRuns: 10 },
    );
  });

  test('a pilot plays at its pace, or in the time that it asks for', () => {
    const stacker = live(tetromino, { pilot: { bot: bcts, pace: 20 } });
    const eater = live(maze, { pilot: { bot: survivor } });
    for (const game of [stacker, eater]) game.run(601);
    expect(stacker.replay().actions.filter(({ type }) => type === 'place')).toHaveLength(30);
    expect([eater.view().lives, eater.view().score > 30]).toEqual([3, true]);
  });

  test("a game without ticks gets none, and its listeners hear only their player's events", () => {
    const game = live(fantasyLand, { player: 'ann', schedule: 'any' });
    const heard = [];
    game.subscribe((events) => heard.push(...events.map(({ type }) => type)));
    game.run(5);
    game.dispatch({ type: 'join', player: 'bo' });
    game.dispatch({ type: 'correct', player: 'bo', changes: {} });
    expect([heard, game.replay().actions.length]).toEqual([['news'], 2]);
  });
});

test('a timeline shows any tick, and paces a replay that has none', () => {
  const drop = { type: 'hardDrop' };
  const after = (...actions) =>
    actions.reduce((state, action) => tetromino.step(state, action).state, tetromino.init(1));
  const tick = (n) => ({ type: 'tick', n });
  const timed = openTimeline(tetromino, recordReplay(tetromino, { seed: 1, actions: [tick(50), drop, tick(30)] }));
  expect([timed.duration, ...[60, 30, 0, 999].map(timed.stateAt)]).toEqual([
    80,
    after(tick(50), drop, tick(10)),
    after(tick(30)),
    after(),
    after(tick(50), drop, tick(30)),
  ]);
  const paced = openTimeline(tetromino, recordReplay(tetromino, { seed: 1, actions: [drop, drop] }), { pace: 5 });
  expect([paced.duration, paced.stateAt(9)]).toEqual([10, after(drop)]);
});

test('a game that lists a tick only once it has started ticks, if it says that it is real-time', () => {
  const waiting = { ...columns, legalActions: () => [], realTime: undefined };
  const ticksOf = (engine) => {
    const game = live(engine);
    game.run(5);
    return game.replay().actions;
  };
  expect(ticksOf(waiting)).toEqual([]);
  expect(ticksOf({ ...waiting, realTime: true })).toEqual([{ type: 'tick', n: 5 }]);
});

test.each([
  [fantasyLand, { type: 'join', player: 'ann' }],
  [tetromino, { type: 'hardDrop' }],
])('where no tick has passed, rewinding erases nothing', (engine, action) => {
  const game = live(engine, { schedule: 'any' });
  const { state } = game.dispatch(action);
  game.rewind(1);
  expect(game.state).toBe(state);
  expect(game.replay().actions).toEqual([action]);
});

describe('a timeline shows every action', () => {
  const tick = { type: 'tick', n: 1 };
  const places = playGame(tetromino, { entrant: { name: 'bot', bot: bcts }, seed: 1, maxActions: 50, record: true })
    .replay.actions;
  const timelineOf = (actions) => openTimeline(tetromino, recordReplay(tetromino, { seed: 1, actions }));

  test.each([
    ['after them', [...places, tick], 589],
    ['before them', [tick, ...places], 589],
    ['among them', places.toSpliced(25, 0, tick), 577],
    ['after each third', places.flatMap((place, at) => (at % 3 === 2 ? [place, tick] : [place])), 412],
  ])("of a bot's 50 with a tick %s", (_where, actions, expected) => {
    const { duration, stateAt } = timelineOf(actions);
    const boards = new Set(Array.from({ length: duration + 1 }, (_, at) => tetromino.view(stateAt(at)).board.join()));
    expect(duration).toBe(expected);
    expect(boards.size).toBeGreaterThanOrEqual(49);
  });

  test('but keys that were pressed together take no time', () => {
    expect(timelineOf([tick, keyMap.rotate.action, ...Array(12).fill(keyMap.down.action), tick]).duration).toBe(2);
  });
});
