import { hashState, verifyReplay } from '@stepcade/core';
import { runs } from '@stepcade/harness';
import { createSession } from '@stepcade/runtime';
import { tetromino } from '@stepcade/tetromino';
import { game, keyMapFor, versus } from '@stepcade/tetromino/versus';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyMove, input, nim, take } from '../games.fixture';
import { createNetwork } from './network.fixture';

/** Both seats mash their keys, and so top out within a few seconds. */
const [MASH_1, MASH_2] = ['1', '2'].map((seat) => ({
  config: { well: { height: 12 } },
  presses: Object.values(keyMapFor(seat)).map(({ action }) => action),
}));
const stacker = (pace) => ({ bot: game.bots.bcts, pace });

function duel(seed, { network: conditions, one = {}, two = {}, engine = versus } = {}) {
  const network = createNetwork(seed, conditions);
  const first = network.join(versus, { player: '1', ...one });
  const second = network.join(engine, { player: '2', ...two });
  return { network, one: first, two: second };
}

function expectAgreement(engine, [first, ...others]) {
  const replay = first.session.replay();
  const verdict = verifyReplay(engine, replay);
  expect(verdict).toMatchObject({ ok: true, over: true });
  for (const { session, snapshot, refusals } of [first, ...others]) {
    expect(session.replay()).toEqual(replay);
    expect(hashState(session.state)).toBe(hashState(verdict.state));
    expect(snapshot()).toMatchObject({ winners: verdict.winners, waitingFor: [], fault: null });
    expect(refusals).toEqual([]);
  }
}

const ticksOf = ({ snapshot }) => snapshot().view.ticks;

describe('peers end on the same hash and the same replay', () => {
  test('whatever the latency, the losses, the delay and the window', () => {
    const timing = fc.record({ inputDelay: fc.nat(10), maxPrediction: fc.integer({ min: 1, max: 30 }) });
    const latency = fc.tuple(fc.nat(100), fc.nat(100)).map(([least, jitter]) => [least, least + jitter]);
    const conditions = fc.record({ latency, loss: fc.nat(30), repeats: fc.nat(30) });
    const holds = (seed, network, first, second) => {
      const match = duel(seed, { network, one: { ...MASH_1, ...first }, two: { ...MASH_2, ...second } });
      match.network.until();
      expectAgreement(versus, [match.one, match.two]);
    };
    fc.assert(fc.property(fc.nat(), conditions, timing, timing, holds), { seed: 1, numRuns: runs(8, 100) });
  });

  test('when garbage flies, and a third of the messages are lost and others repeated', () => {
    const config = { marginTime: 0, marginInterval: 60 };
    const { network, one, two } = duel(1, {
      network: { loss: 33, repeats: 20 },
      one: { config, pilot: stacker(5) },
      two: { config, pilot: stacker(8) },
    });
    network.until();
    expectAgreement(versus, [one, two]);
    expect(one.snapshot().score).toBeGreaterThan(10);
  });

  test.each([
    [0, 1],
    [0, 60],
    [60, 1],
    [60, 60],
  ])('when one has a delay of %i and a window of %i', (inputDelay, maxPrediction) => {
    const { network, one, two } = duel(2, {
      one: { ...MASH_1, inputDelay, maxPrediction },
      two: MASH_2,
    });
    network.until();
    expectAgreement(versus, [one, two]);
  });

  test('in a turn-based game', () => {
    const network = createNetwork(3);
    const peers = ['a', 'b'].map((player) => network.join(nim, { player, pilot: { bot: anyMove } }));
    network.until();
    expectAgreement(nim, peers);
  });

  test('with three seats', () => {
    const three = { ...nim, seats: () => ['a', 'b', 'c'] };
    const network = createNetwork(4, { loss: 20 });
    const peers = three.seats().map((player) => network.join(three, { player, pilot: { bot: anyMove } }));
    network.until();
    expectAgreement(three, peers);
  });

  test('with spectators who come early, late and after the end, and lose messages', () => {
    const config = { maxTicks: 900 };
    const options = { config, pilot: stacker(40) };
    const { network, one, two } = duel(5, { network: { loss: 10 }, one: options, two: options });
    const early = network.join(versus, { config });
    network.run(700);
    const late = network.join(versus, { config });
    network.run(150);
    expect(ticksOf(one) - ticksOf(early)).toBeLessThan(30);
    expect(ticksOf(one) - ticksOf(late)).toBeLessThan(30);
    network.until();
    const last = network.join(versus, { config });
    network.until();
    expectAgreement(versus, [one, two, early, late, last]);
  });
});

describe('time', () => {
  test('nothing starts until every seat has been heard from', () => {
    const network = createNetwork(1);
    const one = network.join(versus, { player: '1' });
    network.run(100);
    expect(one.snapshot()).toMatchObject({ waitingFor: ['2'], view: { ticks: 0 } });
    expect(one.session.dispatch(input('1', 'hardDrop')).reason).toBe('not-running');
    network.join(versus, { player: '2' });
    network.run(30);
    expect(one.snapshot().waitingFor).toEqual([]);
  });

  test('within the window, a match runs at full speed', () => {
    const { network, one } = duel(1);
    network.run(600);
    expect(ticksOf(one)).toBeGreaterThan(585);
  });

  test('an action takes effect after the input delay', () => {
    const { network, one } = duel(1, { one: { inputDelay: 5 } });
    network.run(300);
    one.session.dispatch(input('1', 'hardDrop'));
    expect(network.until(() => one.snapshot().view.sides[1].pieces === 1)).toBe(6);
  });

  test('a peer waits at the end of its window, and goes on when the other is back', () => {
    const { network, one, two } = duel(1);
    network.run(100);
    two.isCutOff = true;
    network.run(300);
    expect(one.snapshot().waitingFor).toEqual(['2']);
    expect(ticksOf(one)).toBe(one.session.replay().actions[0].n + 12);
    expect(verifyReplay(versus, one.session.replay())).toMatchObject({ ok: true, over: false });
    two.isCutOff = false;
    network.run(100);
    expect(ticksOf(one)).toBeGreaterThan(180);
  });

  test('a peer that fell behind comes level again', () => {
    const { network, one, two } = duel(1, { one: { maxPrediction: 60 } });
    network.run(60);
    Object.assign(two, { isFrozen: true, isCutOff: true });
    network.run(60);
    Object.assign(two, { isFrozen: false, isCutOff: false });
    network.run(1);
    expect(ticksOf(one) - ticksOf(two)).toBeGreaterThan(30);
    network.run(500);
    expect(Math.abs(ticksOf(one) - ticksOf(two))).toBeLessThanOrEqual(2);
  });

  test.each([0.97, 1.03])('a clock at %f of the speed stays level, and nobody has to wait', (speed) => {
    const { network, one, two } = duel(1, { two: { speed } });
    network.run(60);
    const waits = [];
    for (const { session, snapshot } of [one, two]) session.subscribe(() => waits.push(...snapshot().waitingFor));
    network.run(900);
    expect(Math.abs(ticksOf(one) - ticksOf(two))).toBeLessThanOrEqual(3);
    expect(waits).toEqual([]);
  });
});

describe('a hidden tab', () => {
  test('does not hold up the match', () => {
    const { network, one, two } = duel(1);
    network.run(60);
    const before = ticksOf(one);
    two.isFrozen = true;
    network.run(600);
    expect(ticksOf(one) - before).toBeGreaterThan(540);
    two.isFrozen = false;
    network.run(200);
    expect(Math.abs(ticksOf(one) - ticksOf(two))).toBeLessThanOrEqual(3);
    expect([one.snapshot().fault, two.snapshot().fault]).toEqual([null, null]);
  });

  test.each(['isFrozen', 'isCutOff'])("does not cost the other's move in a game of turns (%s)", (state) => {
    const network = createNetwork(1);
    const [a, b] = ['a', 'b'].map((player) => network.join(nim, { player }));
    network.run(60);
    b[state] = true;
    network.run(300);
    expect(a.session.dispatch(take(2)).ok).toBe(true);
    network.run(60);
    b[state] = false;
    network.run(120);
    expect([a.snapshot().view.left, b.snapshot().view.left]).toEqual([19, 19]);
  });
});

describe('a new session in a seat that has been played', () => {
  test('catches up, and the match ends on one replay', () => {
    const holds = (seed, frames, pause, loss) => {
      const config = { maxTicks: 900 };
      const [first, second] = [stacker(7), stacker(9)].map((pilot) => ({ config, pilot }));
      const { network, one, two } = duel(seed, { network: { loss }, one: first, two: second });
      network.run(frames);
      Object.assign(two, { isFrozen: true, isCutOff: true });
      network.run(pause);
      const again = network.join(versus, { player: '2', ...second });
      network.until(() => one.snapshot().over && again.snapshot().over);
      expect(again.session.replay()).toEqual(one.session.replay());
      expect(verifyReplay(versus, one.session.replay())).toMatchObject({ ok: true, over: true });
      expect([one.snapshot().fault, again.snapshot().fault]).toEqual([null, null]);
    };
    const reloads = fc.property(fc.nat(), fc.nat(800), fc.integer({ min: 10, max: 200 }), fc.nat(30), holds);
    fc.assert(reloads, { seed: 1, numRuns: runs(10, 100) });
  });

  test('is a fault while the earlier one lives', () => {
    const { network, two } = duel(1);
    network.run(200);
    const again = network.join(versus, { player: '2' });
    network.run(60);
    expect([two, again].map(({ snapshot }) => snapshot().fault?.reason)).toEqual(['seat-taken', 'seat-taken']);
  });
});

test('a key that is held while waiting for the opponent has charged by the start', () => {
  const network = createNetwork(1);
  const one = network.join(versus, { player: '1', keys: keyMapFor('1'), repeat: { delay: 30, interval: 1 } });
  one.session.keyDown('ArrowLeft');
  network.run(60);
  network.join(versus, { player: '2' });
  network.until(() => ticksOf(one) >= 10);
  expect(Math.min(...one.snapshot().view.sides[1].well.piece.cells.map(({ x }) => x))).toBe(0);
});

describe('what a player is told', () => {
  test('an event comes once, however often its tick is played', () => {
    const { network, one } = duel(1, { one: { pilot: stacker(7) }, two: { pilot: stacker(9) } });
    const locks = { 1: 0, 2: 0 };
    one.session.subscribe((events) => {
      for (const { player, event } of events) if (event?.type === 'locked') locks[player]++;
    });
    network.run(200);
    const { sides } = one.snapshot().view;
    expect(locks).toEqual({ 1: sides[1].pieces, 2: sides[2].pieces });
    expect(locks[2]).toBeGreaterThan(15);
  });

  test('confirmed actions are those of the replay, on every peer', () => {
    const { network, one, two } = duel(1, { one: MASH_1, two: MASH_2 });
    const heard = [one, two].map(({ session }) => {
      const actions = [];
      session.onAction((action) => actions.push(action));
      return actions;
    });
    network.until();
    const isInput = ({ type }) => type === 'input';
    expect(heard[0]).toEqual(heard[1]);
    expect(heard[0].filter(isInput)).toEqual(one.session.replay().actions.filter(isInput));
  });

  test('an end that was only predicted is not final', () => {
    // Seat 2 loses at tick 100, unless it has dropped a piece.
    const isLate = ({ ticks, sides }) => ticks >= 100 && sides[2].pieces === 0;
    const engine = { ...versus, status: (state) => ({ over: isLate(versus.view(state)), score: 0 }) };
    const network = createNetwork(1, { latency: [150, 150] });
    const [one, two] = ['1', '2'].map((player) => network.join(engine, { player, inputDelay: 0 }));
    network.until(() => ticksOf(two) === 99);
    two.session.dispatch(input('2', 'hardDrop'));
    network.until(() => engine.status(one.session.state).over);
    expect(one.snapshot().over).toBe(false);
    network.run(30);
    expect(engine.status(one.session.state).over).toBe(false);
  });

  test('an interval of 0 goes to the wall once, in spite of the input delay', () => {
    const { network, one } = duel(1, { one: { keys: keyMapFor('1'), repeat: { delay: 1, interval: 0 } } });
    network.run(30);
    one.session.keyDown('ArrowLeft');
    network.run(30);
    const { inputs } = JSON.parse(one.sent.at(-1));
    expect(Math.min(...one.snapshot().view.sides[1].well.piece.cells.map(({ x }) => x))).toBe(0);
    expect(inputs.flat()).toEqual([]);
  });

  test("an action is rejected out of turn, for another seat, from a spectator, or past a tick's limit", () => {
    const { network, one } = duel(1);
    const spectator = network.join(versus, {});
    const turns = createNetwork(1);
    const [a] = ['a', 'b'].map((player) => turns.join(nim, { player }));
    for (const each of [network, turns]) each.run(30);
    expect(a.session.dispatch(take(1)).ok).toBe(true);
    expect(a.session.dispatch(take(1)).reason).toBe('not-your-turn');
    expect(one.session.dispatch(input('2', 'hardDrop')).reason).toBe('not-your-turn');
    expect(one.session.dispatch({ type: 'tick' }).reason).toBe('not-your-turn');
    expect(spectator.session.dispatch(input('1', 'hardDrop')).reason).toBe('not-your-turn');
    const turn = () => one.session.dispatch(input('1', 'rotate', { direction: 'cw' }));
    expect(Array.from({ length: 65 }, turn).at(-1).reason).toBe('too-many-actions');
  });
});

describe('a peer that differs', () => {
  const altered = (change) => ({ ...versus, step: (state, action) => versus.step(state, change(action)) });

  test.each([
    ['time passes faster', altered((action) => (action.type === 'tick' ? { type: 'tick', n: 2 } : action))],
    ['a drop is soft', altered((action) => (action.input?.type === 'hardDrop' ? input('2', 'softDrop') : action))],
    ['the game ends early', { ...versus, status: (state) => ({ over: versus.view(state).ticks >= 7, score: 0 }) }],
  ])('is reported on both sides within a second if %s', (_name, engine) => {
    for (let seed = 0; seed < 5; seed++) {
      const pilot = { bot: () => () => input('2', 'hardDrop'), pace: 10 };
      const { network, one, two } = duel(seed, { engine, two: { pilot } });
      expect(network.until(() => one.snapshot().fault && two.snapshot().fault)).toBeLessThanOrEqual(60);
      expect(one.snapshot().fault).toMatchObject({ reason: 'desync', player: '2' });
      const stopped = one.snapshot();
      network.run(30);
      expect(one.snapshot()).toBe(stopped);
    }
  });

  test.each([
    [{ two: { seed: 2 } }, 'Seat "2" has another seed'],
    [{ two: { config: { attack: 'jstris' } } }, 'Seat "2" has other options'],
    [{ engine: { ...versus, rulesVersion: 2 } }, 'Seat "2" has rules version 2, not 1'],
    [{ engine: { ...versus, id: 'other' } }, 'Seat "2" plays "other", not "versus"'],
  ])('is refused, until one comes that agrees (%#)', (difference, message) => {
    const { network, one, two } = duel(1, difference);
    network.run(30);
    expect(one.snapshot()).toMatchObject({ fault: { reason: 'wrong-setup', message }, view: { ticks: 0 } });
    network.join(versus, { player: '2', seed: '1', config: { attack: 'guideline' } });
    network.run(30);
    expect(one.snapshot()).toMatchObject({ fault: null, waitingFor: [] });
    expect(two.snapshot().fault.reason).toBe('wrong-setup');
  });
});

test.each([
  [tetromino, {}, 'engine'],
  [versus, { player: '1', keys: keyMapFor('2') }, 'keys'],
  [versus, { player: '3' }, 'player'],
  [versus, { pilot: { bot: anyMove } }, 'pilot'],
  [versus, { maxPrediction: 0 }, 'maxPrediction'],
])('a session that cannot be played is refused (%#)', (engine, options, path) => {
  expect(() => createSession(engine, { seed: 1, send() {}, ...options })).toRefuse('invalid-argument', path);
});
