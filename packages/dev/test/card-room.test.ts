// The example card game in a room, through drops, reconnects, timeouts and restarts.
import { openStream, recordReplay, seedKey, verifyReplay } from '@stepcade/core';
import { runs } from '@stepcade/harness';
import { createClient, createRoom } from '@stepcade/runtime';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hearts } from '../../../examples/games/hearts.mjs';

const SEATS = ['north', 'east', 'south', 'west'];
const TURN_MS = 1000;

/** A whole game at random. */
function scriptOf(seed) {
  const room = createRoom(hearts, { seed, turnMs: 1 });
  for (const seat of SEATS) room.connect(seat, () => {});
  for (let now = 0; !room.over; now++) room.frame(now);
  return room.replay().actions;
}

/** A bot that plays its seat's next card of a script, for as long as that is legal. */
const following = (script) => () => (view, legal) => {
  const own = script.filter(({ seat }) => seat === view.seat);
  const { card } = own[view.passed ? view.aside.length : 16 - view.hand.length];
  return legal.find((action) => action.card === card) ?? legal[0];
};

const shownIn = ({ gone, trick }) => gone.length + trick.length;

/** Plays to the end, whatever happens. Returns what each seat was sent. */
function live(engine, seed, script, mishaps) {
  const bot = following(script);
  const stored = [];
  const sent = Object.fromEntries(SEATS.map((seat) => [seat, []]));
  /** By seat, the connection and what is on its way in either direction. */
  const wires = new Map();
  const clients = new Map(
    SEATS.map((seat) => [seat, createClient({ send: (text) => wires.get(seat)?.up.push(text) })]),
  );
  let now = 0;
  let room = null;

  const happen = {
    restart() {
      wires.clear();
      const resume = recordReplay(engine, { seed, actions: stored });
      room = createRoom(engine, { resume, turnMs: TURN_MS, standIn: bot });
      room.onAction((action) => stored.push(action));
    },
    connect(seat) {
      const wire = { up: [], down: [] };
      wires.set(seat, wire);
      wire.link = room.connect(seat, (text) => {
        wire.down.push(text);
        sent[seat].push({ text, after: stored.length });
      });
    },
    drop(seat) {
      wires.get(seat)?.link.close();
      wires.delete(seat);
    },
    up(seat) {
      for (const text of wires.get(seat)?.up.splice(0) ?? []) wires.get(seat).link.receive(text);
    },
    down(seat) {
      for (const text of wires.get(seat)?.down.splice(0) ?? []) clients.get(seat).receive(text);
    },
    click(seat) {
      const { view, legal = [] } = clients.get(seat).getSnapshot() ?? {};
      if (legal.length > 0) clients.get(seat).dispatch(bot()(view, legal));
    },
    play() {
      for (const seat of SEATS) for (const what of ['down', 'click', 'up']) happen[what](seat);
    },
    wait() {
      now += TURN_MS / 2;
      room.frame(now);
    },
  };

  happen.restart();
  SEATS.forEach(happen.connect);
  for (const [what, seat] of mishaps) happen[what](seat);
  SEATS.forEach(happen.connect);
  for (let round = 0; round < 64; round++) happen.play();
  return { room, stored, sent, snapshots: [...clients.values()].map((client) => client.getSnapshot()) };
}

/** The same game, but that the cards which a seat has not seen after so many actions change places within their suits. */
function twinOf(seed, script, viewer, actions) {
  const { hands } = hearts.init(seed);
  const giver = SEATS.at(SEATS.indexOf(viewer) - 1);
  const isShown = ({ type, seat }, at) => (type === 'play' ? at < actions : seat === giver && actions >= 12);
  const seen = [...hands[viewer], ...script.filter(isShown).map(({ card }) => card)];
  const unseen = SEATS.flatMap((seat) => hands[seat]).filter((card) => !seen.includes(card));
  const random = openStream(seedKey(seed), 'twin');
  const piles = Object.fromEntries(
    [...'♣♦♠♥'].map((suit) => [suit, random.shuffle(unseen.filter((card) => card[1] === suit))]),
  );
  const swaps = new Map(unseen.map((card) => [card, piles[card[1]].pop()]));
  const swapped = (card) => swaps.get(card) ?? card;
  const dealt = Object.fromEntries(SEATS.map((seat) => [seat, hands[seat].map(swapped)]));
  return {
    engine: { ...hearts, init: (...terms) => ({ ...hearts.init(...terms), hands: dealt }) },
    script: script.map((action) => ({ ...action, card: swapped(action.card) })),
  };
}

const seat = fc.constantFrom(...SEATS);
const kinds = [
  'restart',
  'drop',
  'connect',
  'connect',
  'connect',
  'up',
  'down',
  'click',
  'play',
  'play',
  'wait',
  'wait',
];
const mishaps = fc.array(fc.tuple(fc.constantFrom(...kinds), seat), { maxLength: 200, size: 'max' });
const settings = { seed: 1, numRuns: runs(25, 300) };

test('every game ends on a replay that verifies, with each move stored once and none taken back', () => {
  const holds = (seed, happenings) => {
    const script = scriptOf(seed);
    const { room, stored, sent, snapshots } = live(hearts, seed, script, happenings);
    const verdict = verifyReplay(hearts, room.replay(), { seed });
    expect(verdict).toMatchObject({ ok: true, over: true });
    expect(room.replay().actions).toEqual(stored);
    expect(stored.slice(12)).toEqual(script.slice(12));
    for (const snapshot of snapshots) expect(snapshot).toMatchObject({ over: true, winners: verdict.winners });
    for (const { text, after } of Object.values(sent).flat()) {
      const { snapshot } = JSON.parse(text);
      if (snapshot) expect(shownIn(snapshot.view)).toBe(Math.max(0, after - 12));
    }
  };
  fc.assert(fc.property(fc.nat(), mishaps, holds), settings);
});

function keepsSecrets(dress) {
  const holds = (seed, happenings, viewer, actions) => {
    const script = scriptOf(seed);
    const twin = twinOf(seed, script, viewer, actions);
    const sentIn = (...game) => live(...game, happenings).sent[viewer].filter(({ after }) => after <= actions);
    expect(sentIn(dress(twin.engine), 'another seed', twin.script)).toEqual(sentIn(dress(hearts), seed, script));
  };
  fc.assert(fc.property(fc.nat(), mishaps, seat, fc.nat(60), holds), { ...settings, endOnFailure: true });
}

test('what a seat is sent is the same whatever the cards that it cannot see', () => {
  keepsSecrets((engine) => engine);
});

test('and that test fails for a game whose events tell what was passed', () => {
  expect(() => keepsSecrets((engine) => ({ ...engine, visibleEvents: (events) => events }))).toThrow();
});
