// Every host drives the one referee, so all agree on who may act, when the host does, and what the replay says.
import { playGame, playMatch, runMatches, runTournament } from '@stepcade/arena';
import { recordReplay, verifyReplay } from '@stepcade/core';
import { accept, defineEngine } from '@stepcade/core/kit';
import { maze, survivor } from '@stepcade/maze';
import { createClient, createLiveGame, createRoom, createSession } from '@stepcade/runtime';
import { versus } from '@stepcade/tetromino/versus';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';

/** Seats add 1 to 3 in turn, or resign at any time. After every third move the host adds 10. The most added wins. */
const counting = (seats, changes = {}) =>
  defineEngine({
    id: 'counting',
    state: v.object({ moves: v.array(v.number()), gifts: v.number(), resigned: v.nullable(v.string()) }),
    actions: { add: { n: v.picklist([1, 2, 3]) }, resign: { who: v.picklist(seats) }, gift: {} },
    init: () => ({ moves: [], gifts: 0, resigned: null }),
    step(state, { type, n, who }) {
      if (type === 'gift') return accept({ ...state, gifts: state.gifts + 1 });
      return accept(type === 'add' ? { ...state, moves: [...state.moves, n] } : { ...state, resigned: who });
    },
    seats: () => seats,
    toMove: ({ moves }) => [seats[moves.length % seats.length]],
    legalActions({ moves }, who) {
      const adds = who === seats[moves.length % seats.length] ? [1, 2, 3] : [];
      return [...adds.map((n) => ({ type: 'add', n })), { type: 'resign', who }];
    },
    schedule: { next: ({ moves, gifts }) => (moves.length >= 3 * (gifts + 1) ? { type: 'gift' } : 'play') },
    isOver: ({ moves, resigned }) => moves.length === 8 || resigned !== null,
    score: ({ moves, resigned }, who) =>
      who === resigned ? -1 : moves.reduce((sum, n, at) => sum + (seats[at % seats.length] === who ? n : 0), 0),
    view: ({ moves }) => ({ moves: [...moves] }),
    render: String,
    ...changes,
  });

const FOUR = ['a', 'b', 'c', 'd'];
const adding = (n) => () => () => ({ type: 'add', n });
const anyAdd = () => (_view, legal, random) => random.pick(legal.filter(({ type }) => type === 'add'));
const throwing = () => () => expect.unreachable();
const named = (bots) => bots.map((bot, at) => ({ name: `bot${at}`, bot }));

function runFrames(...games) {
  for (let now = 0; now < 5000; now += 20) for (const game of games) game.frame(now);
}

function sessionsOf(engine, optionsOf) {
  const inFlight = [];
  const seats = engine.seats(engine.init(1));
  const peers = seats.map((player) =>
    createSession(engine, { seed: 1, player, send: (text) => inFlight.push([text, player]), ...optionsOf(player) }),
  );
  function frame() {
    for (const [text, from] of inFlight.splice(0))
      for (const [at, peer] of peers.entries()) if (seats[at] !== from) peer.receive(text, from);
  }
  return { peers, network: { frame } };
}

test('the same seats and actions give the same replay in every host', () => {
  const engine = counting(FOUR);
  const { replay } = playMatch(engine, { seed: 1, entrants: named(Array(4).fill(anyAdd)), record: true });
  expect(replay.actions.filter(({ type }) => type === 'gift')).toHaveLength(2);
  expect(verifyReplay(engine, replay, { seed: 1 }).ok).toBe(true);
  expect(recordReplay(engine, { seed: 1, actions: replay.actions })).toEqual(replay);

  const piloted = createLiveGame(engine, { seed: 1, pilot: FOUR.map((player) => ({ bot: anyAdd, player })) });
  runFrames(piloted);
  expect(piloted.replay()).toEqual(replay);

  const hotSeat = createLiveGame(engine, { seed: 1 });
  for (const action of replay.actions) if (action.type === 'add') hotSeat.dispatch(action);
  expect(hotSeat.replay()).toEqual(replay);

  const { peers, network } = sessionsOf(engine, () => ({ pilot: { bot: anyAdd } }));
  runFrames(network, ...peers);
  for (const peer of peers) expect(peer.replay()).toEqual(replay);

  const room = createRoom(engine, { seed: 1, bots: Object.fromEntries(FOUR.map((seat) => [seat, anyAdd])) });
  runFrames(room);
  expect(room.replay()).toEqual(replay);
});

describe('no seat may take', () => {
  const engine = counting(['a', 'b']);

  test.each([
    ["another's action", { type: 'resign', who: 'b' }],
    ["the host's action", { type: 'gift' }],
  ])('%s, in any host', (_case, action) => {
    const { result } = playMatch(engine, { seed: 1, entrants: named([() => () => action, anyAdd]) });
    expect(result).toMatchObject({ outcome: 'forfeit', winner: 'bot1' });
    const live = createLiveGame(engine, { seed: 1, player: 'a', pilot: { bot: anyAdd, player: 'b' } });
    expect(live.dispatch(action).reason).toBe('not-your-turn');
    const { peers, network } = sessionsOf(engine, () => ({}));
    runFrames(network, ...peers);
    expect(peers[0].dispatch(action).reason).toBe('not-your-turn');
    const client = createClient({ send: (text) => link.receive(text) });
    const link = createRoom(engine, { bots: { b: anyAdd } }).connect('a', client.receive);
    client.dispatch(action);
    expect(client.getSnapshot().refusal.reason).toBe('not-your-turn');
  });

  test('a move out of turn, though it may resign then', () => {
    const live = createLiveGame(engine, { seed: 1, player: 'b', pilot: { bot: anyAdd, player: 'a' } });
    expect(live.dispatch({ type: 'add', n: 1 }).reason).toBe('not-your-turn');
    expect(live.dispatch({ type: 'resign', who: 'b' }).ok).toBe(true);
  });
});

test('one person plays three bots', () => {
  const pilot = ['a', 'c', 'd'].map((player) => ({ bot: adding(1), player }));
  const game = createLiveGame(counting(FOUR), { seed: 1, player: 'b', pilot });
  for (let now = 0; now < 1000; now += 20) {
    game.frame(now);
    game.dispatch({ type: 'add', n: 3 });
  }
  expect(game.getSnapshot()).toMatchObject({ over: true, winners: ['b'], view: { moves: [1, 3, 1, 1, 1, 3, 1, 1] } });
});

test("a bot's sealed bid is told only once the person has bid", () => {
  const seats = ['me', 'bot'];
  const auction = defineEngine({
    id: 'auction',
    state: v.object({ bids: v.record(v.string(), v.number()) }),
    actions: { bid: { seat: v.picklist(seats), n: v.number() } },
    init: () => ({ bids: {} }),
    step: (state, { seat, n }) => accept({ ...state, bids: { ...state.bids, [seat]: n } }),
    seats: () => seats,
    legalActions: ({ bids }, seat) => (seat in bids ? [] : [{ type: 'bid', seat, n: 7 }]),
    isOver: ({ bids }) => Object.keys(bids).length === 2,
    score: ({ bids }, seat) => bids[seat] ?? 0,
    view: () => ({}),
    render: String,
  });
  const game = createLiveGame(auction, {
    seed: 1,
    player: 'me',
    pilot: { bot: () => (_, legal) => legal[0], player: 'bot' },
  });
  const heard = [];
  game.onAction(({ seat }) => heard.push(seat));
  runFrames(game);
  expect([game.state.bids, heard]).toEqual([{ bot: 7 }, []]);
  game.dispatch({ type: 'bid', seat: 'me', n: 8 });
  expect(heard).toEqual(['bot', 'me']);
});

describe('a table of any size', () => {
  const engine = counting(FOUR);

  test('is no tournament', () => {
    const entering = () => runTournament(engine, { entrants: named([anyAdd]), seeds: [1] });
    expect(entering).toRefuse('invalid-argument', 'engine', /runMatches/);
  });

  test('ranks a forfeit last, and the others as they play on', () => {
    const unyielding = counting(FOUR, { legalActions: () => [1, 2, 3].map((n) => ({ type: 'add', n })) });
    const { result } = playMatch(unyielding, { seed: 1, entrants: named([adding(1), throwing, adding(3), adding(2)]) });
    expect(result).toMatchObject({ outcome: 'forfeit', ranks: [3, 4, 1, 2], winner: 'bot2' });
  });

  test('is drawn if both seats fail in the same round', () => {
    const { result } = playMatch(versus, { seed: 1, entrants: named([throwing, throwing]) });
    expect(result).toMatchObject({ outcome: 'forfeit', ranks: [1, 1], winner: null });
  });

  test.each([2, 3, 4, 5, 9])('seats each of %i entrants in every seat equally often', (count) => {
    const { matches } = runMatches(engine, { entrants: named(Array(count).fill(anyAdd)), seeds: [0, 1, 2] });
    const sittings = new Map();
    for (const key of matches.flatMap(({ entrants }) => entrants.map((name, seat) => name + seat)))
      sittings.set(key, (sittings.get(key) ?? 0) + 1);
    expect([sittings.size, new Set(sittings.values()).size]).toEqual([4 * count, 1]);
    expect(matches.length).toBeLessThanOrEqual(3 * 4 * count);
  });
});

test('a bot that waits by the plain tick is not cut short sooner than one that says how long', () => {
  const plain = () => {
    const choose = survivor();
    let owed = 0;
    return (...question) => {
      const action = owed > 0 ? { type: 'tick', n: owed } : choose(...question);
      owed = action.type === 'tick' ? (action.n ?? 1) - 1 : 0;
      return action.type === 'tick' ? { type: 'tick' } : action;
    };
  };
  const scoreOf = (bot) => playGame(maze, { entrant: { name: 'it', bot }, seed: 0, maxActions: 1000 }).result.score;
  expect(scoreOf(plain)).toBeGreaterThanOrEqual(scoreOf(survivor));
});
