import { createSession } from '@stepcade/runtime';
import { versus } from '@stepcade/tetromino/versus';
import { describe, expect, test } from 'vitest';
import { anyMove, input, nim, take } from '../games.fixture';
import { createNetwork } from './network.fixture';

const config = { maxTicks: 70 };
const pilot = { bot: anyMove, pace: 5 };

/** Plays a match, and lets `meddle` at seat 1 in the middle of it, with the last report of seat 2. */
function play(meddle) {
  const network = createNetwork(1);
  const [one, two] = ['1', '2'].map((player) => network.join(versus, { player, config, pilot }));
  network.run(40);
  const result = meddle(one.session, JSON.parse(two.sent.at(-1)), two.sent);
  network.until();
  return { result, replay: one.session.replay(), fault: one.snapshot().fault };
}

const undisturbed = play(() => {}).replay;

/** The report with one more tick of inputs. */
const adding = (report, actions) => ({ ...report, inputs: [...report.inputs, actions] });

const drop = input('2', 'hardDrop');

describe('a message is refused, and the match goes on as without it', () => {
  test.each([
    ['no text', () => new Uint8Array(4), 'malformed'],
    ['cut short', (report) => JSON.stringify(report).slice(0, -9), 'malformed'],
    ['huge', (report) => JSON.stringify(report) + ' '.repeat(70_000), 'malformed'],
    ['deeply nested', () => '['.repeat(60_000), 'malformed'],
    ['null', () => 'null', 'malformed'],
    ['of a later protocol', (report) => ({ ...report, protocol: 2 }), 'malformed'],
    ['of a negative tick', (report) => ({ ...report, start: -1 }), 'malformed'],
    ['short of acks', (report) => ({ ...report, acks: [] }), 'malformed'],
    ['with an unknown action', (report) => adding(report, [drop, { type: 'win' }]), 'malformed'],
    ['with too many actions', (report) => adding(report, Array(65).fill(drop)), 'malformed'],
    ["with the other seat's action", (report) => adding(report, [drop, input('1', 'hardDrop')]), 'wrong-seat'],
    ['with a tick', (report) => adding(report, [{ type: 'tick', n: 600 }]), 'wrong-seat'],
    ['signed by another seat', (report) => ({ ...report, seat: '1' }), 'wrong-seat'],
    ['far in the future', (report) => ({ ...report, start: 1e9 }), 'too-far-ahead'],
    ['of a far tick', (report) => ({ ...report, tick: 1e9 }), 'too-far-ahead'],
    ['reaching far ahead', (report) => ({ ...report, inputs: Array(600).fill([]) }), 'too-far-ahead'],
    ['acknowledging the future', (report) => ({ ...report, acks: [99, 0] }), 'too-far-ahead'],
    ['of another match', (report) => ({ ...report, setup: { ...report.setup, seed: '0'.repeat(16) } }), 'wrong-setup'],
  ])('if it is %s', (_name, damage, reason) => {
    const { result, replay, fault } = play((session, report) => {
      const damaged = damage(report);
      return session.receive(damaged.constructor === Object ? JSON.stringify(damaged) : damaged, '2');
    });
    expect(result).toMatchObject({ ok: false, reason });
    expect(replay).toEqual(undisturbed);
    expect(fault).toBeNull();
  });

  test('if its sender is given as a number, and the message says so', () => {
    const { result } = play((session, report) => session.receive(JSON.stringify(report), 2));
    expect(result.message).toMatch(/from the number 2: seats are text/);
  });

  test.each(['1', '3', '__proto__', null, undefined])("if it is seat 2's, but comes from %s", (from) => {
    const { result, replay } = play((session, report) => session.receive(JSON.stringify(adding(report, [drop])), from));
    expect(result.reason).toBe('wrong-seat');
    expect(replay).toEqual(undisturbed);
  });
});

test('an old message changes nothing, even if it now tells another story', () => {
  const { replay } = play((session, _report, sent) => {
    for (const text of sent.slice(0, 10)) session.receive(text, '2');
    session.receive(JSON.stringify({ ...JSON.parse(sent[0]), inputs: [[drop], [drop]] }), '2');
  });
  expect(replay).toEqual(undisturbed);
});

test("a move that is sent in the other seat's turn is dropped", () => {
  const network = createNetwork(1);
  const [a, b] = ['a', 'b'].map((player) => network.join(nim, { player }));
  network.run(40);
  a.session.receive(JSON.stringify(adding(JSON.parse(b.sent.at(-1)), [take(3)])), 'b');
  network.run(40);
  expect(a.snapshot()).toMatchObject({ fault: null, view: { left: 21 } });
});

test('a flood of requests is answered only a few times', () => {
  const network = createNetwork(1);
  const [one] = ['1', '2'].map((player) => network.join(versus, { player }));
  network.run(300);
  const before = one.sent.length;
  for (let start = 0; start < 5000; start++) {
    one.session.receive(JSON.stringify({ protocol: 1, type: 'request', start }), null);
  }
  network.run(300);
  expect(one.sent.length - before).toBeLessThanOrEqual(300 + 16);
});

test('a spectator keeps only so much of one seat while it lacks the other', () => {
  const reportOf = (player) => {
    const sent = [];
    createSession(nim, { seed: 1, player, send: (text) => sent.push(text) }).frame(0);
    return JSON.parse(sent[0]);
  };
  const requests = [];
  const spectator = createSession(nim, { seed: 1, send: (text) => requests.push(JSON.parse(text)) });
  for (const seat of ['a', 'b']) {
    for (let start = 0; start < 6000; start += 600) {
      spectator.receive(JSON.stringify({ ...reportOf(seat), start, inputs: Array(600).fill([]) }), seat);
    }
  }
  spectator.frame(0);
  expect(requests).toEqual([{ protocol: 1, type: 'request', start: 1200 }]);
});
