// What each player is told and shown, in the built-in theme's default words.
import { createTextPack, describeView, fantasyLand, narrate, textOf, wizardTexts } from '@stepcade/fantasy-land';
import { expect, test } from 'vitest';
import { command, land, TOCK } from '../land.fixture';

/** Plays the actions, and gives each line that ann, bo or a spectator reads, after who reads it. */
function transcript(world, ...actions) {
  const { events } = world.play(...actions);
  const readers = (event) =>
    ['ann', 'bo', undefined].filter((player) => fantasyLand.visibleEvents([event], player).length > 0);
  const label = (event) => (readers(event).length === 3 ? 'all' : readers(event).join() || 'neither');
  return events.map((event) => `${label(event)}: ${narrate({ ...event, variant: 0 }, 'me')}`).join('\n');
}

const ann = (...args) => command('ann', ...args);
const bo = (...args) => command('bo', ...args);
const moveAnn = (area) => ({ type: 'correct', player: 'ann', changes: { area } });

test('a duel is told to its two sides, and only its result to all', () => {
  const world = land().give('ann', 'spark', 'vines', 'frost').give('bo', 'damp-cloak');
  const charms = ['spark', 'vines', 'frost'].map((item) => ann('use', { item }));
  expect(
    transcript(world, ann('challenge', { name: 'bo' }), charms, ann('ending', { choice: 2 })),
  ).toMatchInlineSnapshot(`
    "ann: You challenge bo, who grins and rolls up both sleeves.
    bo: ann challenges you to a duel! You may withdraw for free.
    ann: You snap your fingers, and a spark leaps at bo.
    bo blocks it with the Damp Cloak, gains 25 points, and now has resistance 12.
    bo: Your Damp Cloak blocks the Spark of ann. You gain 25 points, and have resistance 12.
    ann: Vines curl round bo's boots.
    It works! The resistance of bo is down to 2.
    bo: ann casts Vines on you. Your resistance is down to 2.
    ann: Frost creeps across the ground towards bo.
    It works! The resistance of bo is down to 0.
    bo: ann casts Frost on you. Your resistance is down to 0.
    ann: bo yields!
    bo: You yield to ann. Nobody can challenge you until your next visit.
    all: ann won a duel against bo.
    ann: You swap hats with bo, and find a sleepy moth in the lining.
    You gain 250 points."
  `);
});

test('either side may withdraw, and a robot has its say', () => {
  const world = land({ robots: [TOCK], robotItems: 0 })
    .give('ann', 'spark')
    .set('bo', { seeks: 'same' });
  const challenge = ann('challenge', { name: 'bo' });
  const duels = [{ type: 'login', player: 'bo' }, challenge, ann('withdraw'), challenge, bo('withdraw')];
  const robot = [moveAnn(world.of('Tock').area), ann('challenge', { name: 'Tock' }), ann('use', { item: 'spark' })];
  expect(transcript(world, duels, robot)).toMatchInlineSnapshot(`
    "all: bo comes in.
    ann: You challenge bo, who looks at you over a pair of spectacles.
    bo: ann challenges you to a duel! You may withdraw for free.
    ann: The duel with bo is off.
    bo: The duel with ann is off.
    ann: You challenge bo, who looks at you over a pair of spectacles.
    bo: ann challenges you to a duel! You may withdraw for free.
    bo: The duel with ann is off.
    ann: The duel with bo is off.
    ann: The keeper of the land has amended your record.
    ann: You challenge Tock, who grins and rolls up both sleeves.
    ann: You snap your fingers, and a spark leaps at Tock.
    It works! The resistance of Tock is down to 8.
    Tock says: "No.""
  `);
  expect(world.events.filter(({ type }) => type === 'withdrew').map(({ to, role }) => `${to} ${role}`)).toEqual([
    'ann attacker',
    'bo defender',
    'bo defender',
    'ann attacker',
  ]);
});

test.each([
  [1e6, /^ann: .*1500 points.*\nall: .*ann.*$/, 'mildCurse'],
  [1, /^ann: .*\nall: .*ann.*\nall: ann.*$/, 'seriousCurse'],
])('a curse is told to its victim, and is news to all', (seriousOneIn, told, kind) => {
  const world = land({ curses: { oneIn: 1, seriousOneIn } })
    .set('ann', { score: 2000 })
    .beat();
  const lines = transcript(world, ann('quit'))
    .split('\n')
    .slice(2, kind === 'mildCurse' ? 4 : undefined);
  expect([lines.join('\n'), world.event('news').kind]).toEqual([expect.stringMatching(told), kind]);
  expect(world.events.filter(({ type }) => type === 'loggedOut')).toHaveLength(1);
});

test('items, searches, devices and mail are told to those concerned', () => {
  const world = land().give(1, 'frost', 'sickle').give(7, 'spark').give(9, 'spark');
  const items = [ann('take', { item: 'frost' }), ann('take', { item: 'sickle' }), ann('leave', { item: 'frost' })];
  const searches = [ann('search', { item: 'spark' }), ann('search', { item: 'vines' }), ann('search'), ann('map')];
  const mail = [
    { type: 'join', player: 'cy' },
    { type: 'login', player: 'bo' },
    bo('write', { name: 'cy', text: 'Psst' }),
  ];
  const reader = [
    moveAnn(4),
    ann('snoop'),
    ...mail,
    ann('snoop'),
    ann('write', { name: 'bo', text: 'One\ntwo' }),
    bo('read'),
  ];
  const devices = [
    moveAnn(5),
    ann('teleport', { area: 1 }),
    ann('go', { direction: 'east' }),
    ann('call', { service: 1 }),
  ];
  expect(transcript(world, items, searches, reader, devices)).toMatchInlineSnapshot(`
    "ann: You take the Frost.
    ann: You take the Sickle, for 50 points.
    ann: You put down the Frost.
    ann: Spark: area #7
    Spark: area #9
    ann: The search finds nothing.
    ann: bo: area #1
    ann: You unfold the map. Cost: 0.
    ann: The keeper of the land has amended your record.
    ann: The trumpet has nothing to tell, and charges nothing.
    all: cy has come to the land.
    all: bo comes in.
    bo: A paper bird flies off to cy.
    neither: A paper bird has come from bo.
    ann: The trumpet whispers what bo wrote to cy:
      Psst
    ann: A paper bird flies off to bo.
    bo: A paper bird has come from ann.
    bo: ann wrote:
      One
      two
    ann: The keeper of the land has amended your record.
    ann: Your ears pop. That was 50 points.
    ann: You walk on.
    ann: Dial-a-Fable: A snail raced the tide and lost, but had the whole beach to herself by evening."
  `);
});

test("the host's doings are told to all, and a fine or a loss to its owner", () => {
  const world = land({ handSize: 2, defensiveLimit: 2 }).give('bo', 'sickle', 'sickle');
  const actions = [
    { type: 'login', player: 'bo' },
    { type: 'configure', options: { handSize: 1 } },
    { type: 'newDay', date: '2024-02-01' },
    { type: 'revive' },
    { type: 'remove', player: 'bo' },
  ];
  expect(transcript(world, actions)).toMatchInlineSnapshot(`
    "all: bo comes in.
    bo: A hand full of defences is poor sport. It costs you 100 points.
    bo: The wind has carried off your Sickle.
    all: The laws of the land have been mended.
    all: ann goes home.
    all: bo goes home.
    all: ann is the champion of the month!
    all: The land shakes itself out like a rug. A new game begins.
    all: The sun rises on 2024-02-01.
    all: A warm wind blows, and everyone feels better.
    all: bo has left the land for good."
  `);
});

test('a spectator sees the scores and who is in, and a player their area and themselves', () => {
  const world = land().play({ type: 'join', player: 'cy' }, { type: 'login', player: 'cy', node: 2 });
  world.do('cy', 'write', { name: 'ann', text: 'Hi' }).set('cy', { score: 1234, area: 2 });
  world.set('ann', { area: 2 }).set('bo', { area: 2 }).beat();
  const views = [fantasyLand.view(fantasyLand.init(0)), world.view, world.seenBy('ann'), world.seenBy('bo')];
  expect(views.map((view) => describeView(view)).join('\n\n')).toMatchInlineSnapshot(`
    "Thistledown

    Ring, 2024-01-10
    High scores
      1.    1234  cy
      2.     200  ann
      3.     200  bo
    In the land now: ann, cy (node 2)

    You are In Room 2 at area #2
    A telephone hums to itself here.
    Exits: east
    Also here: bo (recovering), cy
    ann of the Sun: 200 points, 49 turns, resistance 10, experience 0
    Unread messages: 1
    bo has yielded. Choose an ending.

    Ring, 2024-01-10
    High scores
      1.    1234  cy
      2.     200  ann
      3.     200  bo
    In the land now: ann, cy (node 2)
    bo of the Moon: 200 points, 0 turns, resistance 0, experience 0"
  `);
});

test('a view has only so many high scores, marks robots, and shows a defender their own resistance', () => {
  const world = land({ robots: [TOCK], highScoreLength: 2 }).set('bo', { resistance: 4 });
  const { area } = world.of('Tock');
  world.set('ann', { area }).set('bo', { area }).do('ann', 'challenge', { name: 'bo' });
  expect(world.seenBy('ann')).toMatchObject({
    highScores: [{ name: 'ann' }, { name: 'bo' }],
    area: { others: [{ robot: false }, { robot: true }] },
    you: { loggedIn: true },
    rules: { handSize: 5, costs: { reader: 50 } },
  });
  expect(world.seenBy('bo')).toMatchObject({ area: null, findings: [], encounter: { resistance: 4 } });
  expect(world.day('2024-01-11').of('ann').turns).toBe(0);
});

test.each([
  [() => narrate(undefined, 'me'), 'event', /a step's events, got nothing/],
  [() => textOf(wizardTexts, 'constructor'), 'key', /no text "constructor"/],
  [() => createTextPack({ moved: 1 }), 'texts.moved', /text, or a list of texts/],
  [() => createTextPack(null), 'texts', /an object/],
])('slip %# with texts is named', (slip, path, message) => {
  expect(slip).toRefuse('invalid-argument', path, message);
});
