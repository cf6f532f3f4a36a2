import { runTournament } from '@stepcade/arena';
import { deserialize, serialize, verifyReplay } from '@stepcade/core';
import {
  describeView,
  duelist,
  fantasyLand,
  hostView,
  narrate,
  random,
  textOf,
  wizardTexts,
} from '@stepcade/fantasy-land';
import { runs } from '@stepcade/harness';
import { laws, playthroughs } from '@stepcade/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { command, land, RING, TOCK } from './land.fixture';
import { ITEM_KINDS } from './model/items';
import { simulateMonth } from './month.fixture';

const players = ['ann', '__proto__', 'constructor', 'di'];
const laterBy = (date, days) =>
  new Date(Date.parse(date ?? '2024-02-25') + days * 86_400_000).toISOString().slice(0, 10);

/** Mostly what it takes to keep people playing, and now and then any of the host's actions. */
function extraActions(state, dice) {
  const player = dice.pick(players);
  const due = players.flatMap((id) => {
    const { you } = fantasyLand.view(state, id);
    return you?.loggedIn || you?.barred ? [] : { type: you ? 'login' : 'join', player: id };
  });
  if (due.length > 0 && dice.int(8) > 0) return due;
  const newDay = { type: 'newDay', date: laterBy(state.date, dice.pick([0, 1, 1, 2, 5, 400])) };
  const write = command(player, 'write', { name: dice.pick(players), text: `private ${dice.int(9)}` });
  const rare = [
    { type: 'revive' },
    { type: 'restart' },
    { type: 'remove', player },
    { type: 'remove', robot: 'Tock' },
    { type: 'robots', robots: [TOCK] },
    { type: 'newDay', date: laterBy(state.date, dice.pick([-1, -3, -400])), rewind: true },
  ];
  const changes = dice.pick([{ area: 1 + dice.int(5) }, { score: 1600 }, { items: [] }, { resistance: 2 }]);
  return [
    newDay,
    write,
    write,
    { type: 'correct', player, changes },
    { type: 'correct', player, changes },
    dice.pick([...rare, { type: 'configure', options: { handSize: 1 + dice.int(5) } }]),
  ];
}

/** Changes what others hold and have been sent, and what lies in other areas. */
function disguise(state, viewer, dice) {
  const isOwn = (who) => viewer !== undefined && state.roster[who].id === viewer;
  const here = state.characters.find((_, who) => isOwn(who))?.area;
  const anything = (items) => items.map(() => dice.pick(ITEM_KINDS));
  return {
    ...state,
    placed: dice.int(99),
    floors: state.floors.map((floor, at) => (at + 1 === here ? floor : anything(floor))),
    characters: state.characters.map((other, who) =>
      isOwn(who) ? other : { ...other, items: anything(other.items), inbox: [], turns: 7, protected: true },
    ),
  };
}

const small = {
  world: RING,
  items: 30,
  robots: [TOCK],
  curses: { above: 300, oneIn: 2, seriousOneIn: 2 },
  costs: { protection: 400 },
  expertAt: 2,
};
const play = {
  configs: [
    small,
    { ...small, retention: false, turnsPerDay: 8 },
    { ...small, season: 'continuous', defensiveLimit: 2, mailQuota: 150 },
  ],
  players,
  bots: [duelist],
  extraActions,
  length: 150,
};
const events =
  'news loggedIn loggedOut removed newDay restarted configured corrected scattered moved teleported took left boughtMap boughtProtection searched story snooped wrote gotMail read challenged charmed yielded withdrew ended cursed'.split(
    ' ',
  );
for (const law of laws(fantasyLand, { ...play, disguise, runs: runs(3, 12) })) test(law.name, law.check);
test('every event occurs', laws(fantasyLand, { ...play, events, runs: 60 }).at(-1).check);

test('a model that follows only the events knows every score, hand and mailbox, and no limit is ever passed', () => {
  fc.assert(
    fc.property(playthroughs(fantasyLand, { ...play, length: 300 }), ({ seed, config, actions }) => {
      let state = fantasyLand.init(seed, config);
      const model = new Map();
      for (const action of actions) {
        const step = fantasyLand.step(state, action);
        if (!step.ok) textOf(wizardTexts, `reason.${step.reason}`);
        state = step.state;
        for (const event of step.events) follow(model, event, action, config);
        const { characters, floors, options } = hostView(state);
        const people = characters.filter(({ player }) => player !== null);
        expect(
          people.map(({ player, score, items, unread }) => [player, { score, items: items.toSorted(), unread }]),
        ).toEqual([...model]);
        expect(floors.flat().length + people.flatMap(({ items }) => items).length).toBe(30);
        expect(
          characters.every(
            ({ score, items, player }) => score >= 0 && (player === null || items.length <= options.handSize),
          ),
        ).toBe(true);
        // Only its reader, or someone who paid, is shown a message; only the two in a duel are shown its items.
        const open = JSON.stringify([
          fantasyLand.visibleEvents(step.events),
          step.events.filter(
            ({ to }) => to !== action.player && action.command?.type !== 'use' && action.type === 'command',
          ),
        ]);
        expect(open).not.toMatch(new RegExp(`private|${ITEM_KINDS.join('|')}|${state.key}`));
        for (const event of step.events) expect(narrate(event, 'me')).not.toMatch(/[{~]|undefined/);
      }
      expect(describeView(fantasyLand.view(deserialize(fantasyLand, serialize(state)), 'ann'))).not.toMatch(
        /[{~]|undefined/,
      );
    }),
    { numRuns: runs(6, 20) },
  );
});

function follow(model, event, action, { retention = true }) {
  const fresh = () => ({ score: 200, items: [], unread: 0 });
  const { type, role, kind, name, cost = 0, points, item } = event;
  if (kind === 'joined') model.set(name, fresh());
  if (type === 'removed') model.delete(name);
  if (type === 'restarted')
    for (const player of [...model.keys()])
      retention && action.type === 'newDay' ? model.set(player, fresh()) : model.delete(player);
  const me = model.get(event.to);
  if (!me) return;
  me.score += type === 'ended' || (type === 'charmed' && role === 'defender') ? points : -cost;
  if (type === 'corrected') me.score = action.changes.score ?? me.score;
  me.unread += { gotMail: 1, read: -1 }[type] ?? 0;
  if (type === 'took') me.items = [...me.items, item].sort();
  const lost =
    type === 'left' || (type === 'charmed' && role === 'attacker')
      ? [item]
      : event.serious
        ? [...me.items]
        : (event.items ?? []);
  for (const each of lost) me.items.splice(me.items.indexOf(each), 1);
}

test('a month of 25 bots has blocks, protection, both curses and an expert, ends with a winner and a restart, and verifies', () => {
  const { recorder, events: seen, lastDay } = simulateMonth(1);
  const kinds = new Set(seen.map((event) => (event.blocked ? 'block' : (event.kind ?? event.type))));
  expect([...kinds]).toEqual(
    expect.arrayContaining([
      'block',
      'boughtProtection',
      'mildCurse',
      'seriousCurse',
      'expert',
      'champion',
      'restarted',
    ]),
  );
  expect(fantasyLand.view(recorder.state).winners).toEqual([
    { month: '2024-03', ...fantasyLand.view(lastDay).highScores[0] },
  ]);
  expect(verifyReplay(fantasyLand, serialize(recorder.replay()))).toMatchObject({ ok: true, score: 200 });
});

test('in continuous play the state stops growing once the history and the mailboxes are full', () => {
  const world = land({ season: 'continuous', historyLength: 5 });
  const sizes = Array.from({ length: 200 }, (_, day) => {
    world.day(laterBy('2024-01-11', day), 'bo', 'ann').do('ann', 'search');
    if (!world.refuses('ann', 'write', { name: 'bo', text: 'hello' }))
      world.do('ann', 'write', { name: 'bo', text: 'hello' });
    world.beat().do('ann', 'withdraw').set('ann', { score: 200 });
    world.state = { ...world.state, floors: world.state.floors.map(() => []), itemCount: 0 }; // takes back the conjured charm
    return serialize(world.state).replace(/\d+/g, '0').length;
  });
  expect(new Set(sizes.slice(10)).size).toBe(1);
});

test('a tournament is a month among the robots, scored before the restart, and duelist wins it', () => {
  const replays = [];
  const entrants = Object.entries({ random, duelist }).map(([name, bot]) => ({ name, bot }));
  const settings = { seeds: [0, 1], maxActions: 5000 };
  const { standings } = runTournament(fantasyLand, {
    ...settings,
    entrants,
    record: true,
    onGame: ({ replay }) => replays.push(replay),
  });
  expect(standings).toMatchObject([
    { name: 'duelist', wins: 2, cutShort: 0, forfeits: 0 },
    { name: 'random', forfeits: 0 },
  ]);
  expect(fantasyLand.view(verifyReplay(fantasyLand, replays[3]).state)).toMatchObject({
    date: '2000-01-31',
    winners: [],
  });
  expect(
    runTournament(fantasyLand, { ...settings, entrants: [{ name: 'copy', replays: replays.slice(2) }] }).standings[0]
      .total,
  ).toBe(standings[0].total);
  for (const action of [{ type: 'revive' }, command('Old Tock', 'quit')]) {
    expect(
      runTournament(fantasyLand, { ...settings, entrants: [{ name: 'cheat', bot: () => () => action }] }).games[0]
        .reason,
    ).toMatch(/not the entrant's/);
  }
});
