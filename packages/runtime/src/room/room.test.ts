import { verifyReplay } from '@stepcade/core';
import { createClient, createRoom } from '@stepcade/runtime';
import { bcts, keyMap, tetromino } from '@stepcade/tetromino';
import { game, keyMapFor, versus } from '@stepcade/tetromino/versus';
import { describe, expect, test } from 'vitest';
import { anyMove, nim, take } from '../games.fixture';

/** A client on a connection with no delay. Set `isDeaf` or `isMute` to lose messages, and `enter` to connect again. */
function guest(room, seat, options = {}) {
  const own = { sent: [], heard: [] };
  own.client = createClient({
    ...options,
    send(text) {
      own.sent.push(text);
      if (!own.isMute) own.link.receive(text);
    },
  });
  own.enter = (into = room) => {
    const early = [];
    let hear = (text) => early.push(text);
    Object.assign(own, { isDeaf: false, isMute: false, link: into.connect(seat, (text) => hear(text)) });
    hear = (text) => {
      own.heard.push(JSON.parse(text));
      if (!own.isDeaf) own.client.receive(text);
    };
    early.forEach(hear);
  };
  own.enter();
  return Object.assign(own, { dispatch: own.client.dispatch, snapshot: own.client.getSnapshot });
}

function table(options, engine = nim) {
  const room = createRoom(engine, options);
  room.frame(0);
  return { room, a: guest(room, 'a'), b: guest(room, 'b') };
}

const taking = (count) => () => () => take(count);
const takenIn = (room) => room.replay().actions.map(({ count }) => count);
const settled = () => new Promise((resolve) => setTimeout(resolve));

describe('a room', () => {
  test('starts once every seat has come, and shows each its own choices', () => {
    const room = createRoom(nim);
    const a = guest(room, 'a');
    expect(a.snapshot()).toMatchObject({ seat: 'a', legal: [], toMove: [], waitingFor: ['b'] });
    a.dispatch(take(1));
    expect(a.snapshot().refusal.reason).toBe('not-running');
    const [b, spectator] = [guest(room, 'b'), guest(room, null)];
    expect(a.snapshot()).toMatchObject({ legal: [take(1), take(2), take(3)], toMove: ['a'], waitingFor: [] });
    expect([b.snapshot().legal, spectator.snapshot().legal, spectator.snapshot().seat]).toEqual([[], [], null]);
  });

  test('draws a seed that nobody can guess, and never sends it', () => {
    const { room, a } = table();
    expect(room.replay().seed).toMatch(/^[0-9a-f]{64}$/);
    expect(room.replay().seed).not.toBe(createRoom(nim).replay().seed);
    expect(JSON.stringify(a.heard)).not.toContain(room.replay().seed);
  });

  test('tells of events and of the end', () => {
    const room = createRoom(nim, { bots: { b: taking(3) } });
    const a = guest(room, 'a');
    const events = [];
    a.client.subscribe((told) => events.push(...told));
    for (const count of [1, 1, 1, 1, 1, 1]) a.dispatch(take(count));
    expect(events).toHaveLength(11);
    expect([room.over, a.snapshot()]).toMatchObject([true, { over: true, winners: ['a'], score: 1, toMove: [] }]);
    a.dispatch(take(1));
    expect(a.snapshot().refusal.reason).toBe('game-over');
  });

  test('gives a seat to its latest connection', () => {
    const { room, a } = table();
    const again = guest(room, 'a');
    a.dispatch(take(1));
    a.link.close();
    again.dispatch(take(2));
    expect([a.snapshot().refusal.reason, takenIn(room)]).toEqual(['seat-taken', [2]]);
  });

  test.each([
    [() => createRoom(nim, { turnMS: 5 }), 'turnMS'],
    [() => createRoom(nim, { bots: { c: anyMove } }), 'bots.c'],
    [() => createRoom(tetromino, { turnMs: 5 }), 'turnMs'],
    [() => createRoom(nim).connect('c', () => {}), 'seat'],
    [() => createRoom(nim).connect(undefined, () => {}), 'seat'],
    [() => createClient({}), 'send'],
  ])('refuses a bad argument (%#)', (call, path) => {
    expect(call).toRefuse('invalid-argument', path);
  });
});

describe('an action is played once', () => {
  test('if its message was lost', () => {
    const { room, a } = table();
    a.isMute = true;
    a.dispatch(take(2));
    a.enter();
    expect(takenIn(room)).toEqual([2]);
  });

  test.each([false, true])('if its answer was lost, and it is the same seat again (restarted: %s)', (isRestarted) => {
    const { room, a, b } = table();
    a.isDeaf = true;
    a.dispatch(take(2));
    b.dispatch(take(1));
    const later = isRestarted ? createRoom(nim, { resume: room.replay() }) : room;
    a.enter(later);
    expect([a.sent.length, takenIn(later), a.snapshot().refusal]).toEqual([2, [2, 1], undefined]);
  });

  test('if it is clicked twice', () => {
    const room = createRoom(nim, { bots: { b: taking(1) } });
    const a = guest(room, 'a');
    a.isMute = true;
    a.dispatch(take(2));
    a.dispatch(take(2));
    a.enter();
    expect([takenIn(room), a.snapshot().refusal.reason]).toEqual([[2, 1], 'too-late']);
  });

  test('or never, if its turn has gone', () => {
    const { room, a, b } = table({ turnMs: 1000, standIn: taking(3) });
    a.isMute = true;
    a.isDeaf = true;
    a.dispatch(take(2));
    room.frame(1000);
    b.dispatch(take(1));
    a.enter();
    expect([takenIn(room), a.snapshot().refusal.reason]).toEqual([[3, 1], 'too-late']);
  });

  test('and no client hears of it until it has been stored', () => {
    const { room, a, b } = table();
    const stored = [];
    let isFull = true;
    room.onAction((action) => (isFull ? expect.unreachable('The disk is full') : stored.push(action)));
    expect(() => a.dispatch(take(2))).not.toThrow();
    expect(() => room.frame(10)).toThrow('The disk is full');
    expect([a.snapshot().view.left, b.snapshot().view.left]).toEqual([21, 21]);
    isFull = false;
    room.frame(20);
    expect([stored, b.snapshot().view.left]).toEqual([[take(2)], 19]);
  });
});

describe('the turn clock', () => {
  test('runs from the start of a turn, and does not start again for a new connection', () => {
    const { room, a, b } = table({ turnMs: 5000 });
    room.frame(3000);
    a.dispatch(take(1));
    room.frame(7000);
    b.enter();
    expect(b.snapshot().msLeft).toBe(1000);
    room.frame(7999);
    expect(takenIn(room)).toHaveLength(1);
    room.frame(8000);
    expect([takenIn(room).length, a.snapshot().msLeft]).toEqual([2, 5000]);
  });

  test("counts down by a client's own frames", () => {
    const { a } = table({ turnMs: 3000 });
    const shown = [];
    a.client.subscribe(() => shown.push(a.snapshot().msLeft));
    for (let now = 0; now < 4000; now += 20) a.client.frame(now);
    expect(shown).toEqual([2000, 1000, 0]);
  });
});

describe('a bot', () => {
  test('plays its seat only while that is empty', () => {
    const { room, a, b } = table({ bots: { b: taking(3) } });
    a.dispatch(take(1));
    expect(takenIn(room)).toEqual([1]);
    b.link.close();
    expect(takenIn(room)).toEqual([1, 3]);
  });

  test('may be async', async () => {
    const room = createRoom(nim, { bots: { a: async () => async () => take(2) } });
    const b = guest(room, 'b');
    await settled();
    expect(b.snapshot()).toMatchObject({ view: { left: 19 }, toMove: ['b'] });
  });

  test.each([
    ['throws', () => () => expect.unreachable()],
    ['throws as it starts', () => expect.unreachable()],
    ['rejects', () => () => Promise.reject(new Error('no'))],
    ['hangs', () => () => new Promise(() => {})],
    ['cheats', taking(21)],
  ])('that %s is stood in for', async (_case, bot) => {
    const blamed = [];
    const onBotError = (_error, seat) => blamed.push(seat);
    const room = createRoom(nim, { bots: { a: bot }, standIn: taking(3), onBotError });
    room.frame(0);
    guest(room, 'b');
    await settled();
    room.frame(10_000);
    expect([takenIn(room), blamed]).toEqual([[3], ['a']]);
  });

  test('whose view the game cannot make is stood in for, and the room goes on', () => {
    const failure = new Error('no view');
    let failures = 1;
    function view(state, seat) {
      if (failures-- > 0) throw failure;
      return nim.view(state, seat);
    }
    const errors = [];
    const onBotError = (error) => errors.push(error);
    const room = createRoom({ ...nim, view }, { bots: { a: taking(1) }, standIn: taking(3), onBotError });
    guest(room, 'b');
    expect([takenIn(room), errors]).toEqual([[3], [failure]]);
  });
});

describe('bad input', () => {
  const act = (changes) =>
    JSON.stringify({ protocol: 1, type: 'act', id: 7, turn: 0, count: 0, action: take(1), ...changes });

  test.each([
    ['no JSON', 'a', '{', 'malformed'],
    ['no text', 'a', new Uint8Array(3), 'malformed'],
    ['a huge message', 'a', act({ action: 'x'.repeat(1e6) }), 'malformed'],
    ['a deep message', 'a', '['.repeat(4000) + ']'.repeat(4000), 'malformed'],
    ['another protocol', 'a', act({ protocol: 2 }), 'malformed'],
    ['no action of the game', 'a', act({ action: take(4) }), 'malformed'],
    ['a turn that is to come', 'a', act({ turn: 1 }), 'too-late'],
    ['a move out of turn', 'b', act(), 'not-your-turn'],
    ["a spectator's move", null, act(), 'not-your-turn'],
  ])('%s gets a refusal, and changes nothing', (_case, seat, text, reason) => {
    const { room } = table();
    const sender = guest(room, seat);
    sender.link.receive(text);
    expect(sender.heard.at(-1)).toMatchObject({ type: 'refusal', reason });
    expect(JSON.stringify(sender.heard.at(-1)).length).toBeLessThan(300);
    expect(takenIn(room)).toEqual([]);
  });

  test('a flood of legal actions does not grow the log', () => {
    const room = createRoom(tetromino);
    const { dispatch, snapshot } = guest(room, 'ann');
    room.frame(0);
    for (let count = 0; count < 5000; count++) dispatch({ type: 'move', direction: count % 2 ? 'left' : 'right' });
    expect([room.replay().actions.length, snapshot().refusal.reason]).toEqual([600, 'too-fast']);
    room.frame(100);
    dispatch({ type: 'hardDrop' });
    expect(room.replay().actions.at(-1)).toEqual({ type: 'hardDrop' });
  });

  test('a send that throws stops nobody else', () => {
    const { room, a } = table();
    room.connect(null, () => expect.unreachable());
    room.connect('b', () => Promise.reject(new Error('closed')));
    a.dispatch(take(1));
    expect(a.snapshot().view.left).toBe(20);
  });

  test("a client ignores what is no room's message", () => {
    const client = createClient({ send() {} });
    for (const text of ['', 'null', '{"type":"update"}', undefined]) client.receive(text);
    expect(client.getSnapshot()).toBe(null);
  });
});

describe('in real time', () => {
  test('the room keeps the time, and a client cannot', () => {
    const room = createRoom(tetromino, { seed: 1, config: { goal: { lines: 40 } } });
    const ann = guest(room, 'ann', { keys: keyMap });
    ann.dispatch({ type: 'tick', n: 1000 });
    expect(ann.snapshot().refusal.reason).toBe('not-your-turn');
    ann.client.keyDown('ArrowLeft');
    for (let now = 0; now <= 1000; now += 20) for (const { frame } of [room, ann.client]) frame(now);
    expect(ann.snapshot().view.ticks).toBe(60);
    expect(Math.min(...ann.snapshot().view.piece.cells.map(({ x }) => x))).toBe(0);
    expect(verifyReplay(tetromino, room.replay()).ok).toBe(true);
  });

  test('a bot plays a solo game for spectators', () => {
    const room = createRoom(tetromino, { bots: { robot: bcts }, pace: 10 });
    const spectator = guest(room, null);
    for (let now = 0; now <= 1000; now += 20) room.frame(now);
    expect(room.replay().actions.filter(({ type }) => type === 'place')).toHaveLength(6);
    expect(spectator.snapshot().view).toEqual(tetromino.view(verifyReplay(tetromino, room.replay()).state));
  });

  test('a person loses to a bot at versus', () => {
    const room = createRoom(versus, { bots: { 2: game.bots.bcts } });
    const one = guest(room, '1', { keys: keyMapFor('1') });
    for (let now = 0; !room.over; now += 20) {
      one.client.keyDown(' ');
      one.client.keyUp(' ');
      room.frame(now);
    }
    expect([one.snapshot().winners, verifyReplay(versus, room.replay()).winners]).toEqual([['2'], ['2']]);
  });
});
