import {
  checkWorld,
  createTextPack,
  describeView,
  drawMap,
  fantasyLand,
  generateWorld,
  hostView,
  lanternIsles,
  narrate,
  textOf,
  thistledown,
} from '@stepcade/fantasy-land';
import { describe, expect, test } from 'vitest';
import { land, RING, TOCK } from '../land.fixture';
import { rollCurse } from './endings';

const east = { direction: 'east' };
const FIVE_DEFENCES = ['sickle', 'sickle', 'wax-plugs', 'true-sight', 'damp-cloak'];
const join = (player, fields) => ({ type: 'join', player, ...fields });

describe('1. a world is numbered areas with exits', () => {
  test('players start in area 1, follow exits, and see the name in title case', () => {
    const world = land();
    expect(world.refuses('ann', 'go', { direction: 'west' })).toBe('no-exit');
    expect(describeView(world.do('ann', 'go', east).seenBy('ann'))).toMatch(/^You are In Room 2 at area #2\n/);
  });

  test('the count of areas never changes, but an area can', () => {
    const world = land();
    expect(world.refusal({ type: 'configure', options: { world: thistledown } })).toBe('area-count');
    world.host('configure', { options: { world: { ...RING, areas: RING.areas.with(0, { name: 'outside', up: 2 }) } } });
    expect(world.seenBy('ann').area).toMatchObject({ name: 'outside', exits: { up: 2 } });
  });

  test.each([
    [thistledown, 55],
    [lanternIsles, 100],
    [generateWorld(1, { areas: 10 }), 10],
    [generateWorld(2, { areas: 200 }), 200],
  ])('world %# is sound, has every effect, and gives each area a name of its own', (world, size) => {
    expect([checkWorld(world), new Set(world.areas.map(({ name }) => name)).size, world.areas.length]).toEqual([
      [],
      size,
      size,
    ]);
    expect(new Set(world.areas.map(({ effect = 0 }) => effect))).toEqual(new Set([0, 1, 2, 3, 4]));
  });

  const broken = {
    name: 'Broken',
    areas: RING.areas.with(7, { name: 'in a pit', up: 11 }).with(6, { name: 'x', east: 8, west: 1 }),
  };
  test('the checker names broken exits and areas that cannot be reached or left', () => {
    expect(checkWorld(broken).map(({ message }) => message)).toEqual([
      'the up exit of area 8 leads to area 11, but there are only 10',
      'area 8 (in a pit) has no way back to area 1',
      'area 9 (IN room 9) cannot be reached from area 1',
      'area 10 (IN room 10) cannot be reached from area 1',
    ]);
    expect(checkWorld({ ...RING, areas: RING.areas.slice(1) })).toMatchObject([{ path: 'areas' }]);
    expect(() => fantasyLand.init(0, { world: broken })).toRefuse('invalid-option', 'world.areas[7].up');
  });

  test('the map shows every exit, on the grid or in the key', () => {
    const areas = RING.areas
      .with(0, { name: 'a', east: 2, south: 10 })
      .with(1, { name: 'b', west: 1, east: 3, effect: 1 });
    const lines = drawMap({ name: 'Ring', areas }).split('\n');
    expect(lines.slice(2, 8)).toEqual([
      '1----2--->3--->4--->5--->6--->7--->8--->9',
      'v',
      '10',
      '',
      '  1 A',
      '  2 B (telephone)',
    ]);
    expect(lines.slice(-2)).toEqual(['  9 In Room 9 (east to 10)', ' 10 In Room 10 (east to 1)']);
  });
});

describe('2. areas have effects', () => {
  test('none works anywhere else', () => {
    const world = land();
    expect([
      world.refuses('ann', 'call', { service: 1 }),
      world.refuses('ann', 'snoop'),
      world.refuses('ann', 'teleport', { area: 2 }),
    ]).toEqual(Array(3).fill('no-device'));
  });

  test('the telephone tells one of five stories for each service', () => {
    const world = land().set('ann', { area: 2 });
    const variants = Array.from({ length: 60 }, () => world.do('ann', 'call', { service: 2 }).event('story').variant);
    expect([new Set(variants), world.event('story').service]).toEqual([new Set([1, 2, 3, 4, 5]), 2]);
  });

  test('a search finds what lies about, costs a turn, and is free at a terminal', () => {
    const world = land().give(7, 'frost').give('bo', 'frost').do('ann', 'search', { item: 'frost' });
    expect(world.seenBy('ann')).toMatchObject({ findings: [{ name: 'frost', area: 7 }], you: { turns: 49 } });
    expect(world.set('ann', { turns: 0 }).refuses('ann', 'search')).toBe('no-turns');
    expect(world.set('ann', { area: 3 }).do('ann', 'search').event('searched').findings).toEqual([
      { name: 'bo', area: 1 },
    ]);
  });

  test("the reader shows others' messages in turn for 50 points each, and leaves them unread", () => {
    const world = land().set('ann', { area: 4 }).play(join('cy')).host('login', { player: 'bo' });
    world.do('bo', 'write', { name: 'ann', text: 'mine' }).do('ann', 'write', { name: 'cy', text: 'mine too' });
    expect(world.do('ann', 'snoop').event('snooped')).toMatchObject({ message: null, cost: 0 });
    for (const text of ['one', 'two']) world.do('bo', 'write', { name: 'cy', text });
    expect([1, 2].map(() => world.do('ann', 'snoop').event('snooped').message.text)).toEqual(['one', 'two']);
    expect([world.of('ann').score, world.of('cy').unread]).toEqual([100, 3]);
  });

  test('the teleporter goes anywhere for 50 points and a turn', () => {
    const world = land().set('ann', { area: 5 });
    expect([0, 11].map((area) => world.refuses('ann', 'teleport', { area }))).toEqual(['no-such-area', 'no-such-area']);
    expect(world.do('ann', 'teleport', { area: 10 }).of('ann')).toMatchObject({ area: 10, score: 150, turns: 49 });
  });
});

describe('3. the number of items is constant', () => {
  test('there is one for each area, the 14 kinds dealt in turn', () => {
    const items = hostView(fantasyLand.init(0)).floors.flat();
    expect([items.length, new Set(items).size, items.filter((item) => item === 'spark').length]).toEqual([55, 14, 4]);
  });

  test('a new number waits for the next game', () => {
    const world = land({ items: 3 }).host('configure', { options: { items: 20 } });
    expect([world.lying().length, world.day('2024-02-01').lying().length]).toEqual([3, 20]);
  });

  test('the charms of someone absent for three days are scattered, but not their defences', () => {
    const world = land().give('ann', 'frost', 'sickle');
    expect(world.day('2024-01-13').of('ann').items).toEqual(['frost', 'sickle']);
    expect([world.day('2024-01-14').of('ann').items, world.lying()[0][0]]).toEqual([['sickle'], 'frost']);
  });
});

test('4. the map costs what the host sets, and what cannot be afforded is refused', () => {
  const world = land({ costs: { map: 200 } });
  expect(world.seenBy('ann').map).toBeNull();
  expect(world.do('ann', 'map').seenBy('ann')).toMatchObject({ map: { name: 'Ring' }, you: { score: 0 } });
  expect([
    world.refuses('ann', 'map'),
    world.give(1, 'sickle').refuses('ann', 'take', { item: 'sickle' }),
    world.refuses('ann', 'protect'),
  ]).toEqual(Array(3).fill('cannot-afford'));
});

describe('5. joining', () => {
  test('a new player has 200 points, resistance 10 and a portrait', () => {
    expect(
      land()
        .play(join('x', { alias: ' Zed ', portrait: 3 }))
        .of('Zed'),
    ).toMatchObject({ player: 'x', score: 200, resistance: 10, portrait: 3 });
  });

  test('the host can turn off portraits and aliases', () => {
    expect(
      land({ portraits: false, aliases: false })
        .play(join('x', { alias: 'Zed', portrait: 3 }))
        .of('x').portrait,
    ).toBeNull();
  });

  test.each([
    ['Dragon HATER', 'name-banned'],
    ['ha\u200bter', 'name-banned'],
    ['ANN', 'name-taken'],
    ['ａｎｎ', 'name-taken'],
    ['tock', 'name-taken'],
    ['a\x1b[2J', 'bad-name'],
    [' ', 'bad-name'],
    ['x'.repeat(46), 'bad-name'],
    ['Hatter', undefined],
  ])('the alias %j gives %s', (alias, reason) =>
    expect(land({ banList: ['', 'hater'], robots: [TOCK] }).refusal(join('x', { alias }))).toBe(reason),
  );

  test('nobody joins twice, and __proto__ is an ordinary player', () => {
    const world = land().play(join('__proto__'), { type: 'login', player: '__proto__' }).do('__proto__', 'go', east);
    expect([world.of('__proto__').area, world.refusal(join('ann')), world.refuses('constructor', 'quit')]).toEqual([
      2,
      'already-joined',
      'unknown-player',
    ]);
  });
});

test('6. two are compatible if each seeks the other, which never limits who may duel', () => {
  const world = land().set('ann', { seeks: 'other' });
  world.play(
    [
      ['moon', 'other'],
      ['moon', 'same'],
      ['sun', 'both'],
    ].map(([side, seeks]) => join(`${side} ${seeks}`, { side, seeks })),
  );
  expect(
    world
      .do('ann', 'search')
      .event('searched')
      .findings.map(({ name }) => name),
  ).toEqual(['bo', 'moon other']);
  expect(world.do('ann', 'challenge', { name: 'SUN both' }).event('challenged').compatible).toBe(false);
});

describe('7. turns and days', () => {
  test('a day has 50 turns, and logging in again brings no more', () => {
    const world = land();
    for (let turn = 0; turn < 50; turn++) world.do('ann', 'go', east);
    world.do('ann', 'quit').day('2024-01-10', 'ann');
    expect([world.refuses('ann', 'go', east), world.refuses('ann', 'challenge', { name: 'bo' })]).toEqual([
      'no-turns',
      'no-turns',
    ]);
  });

  test('missed days are made up one a day, and a leap day counts', () => {
    const world = land({ season: 'continuous' });
    expect(['01-11', '01-14', '01-15', '01-16'].map((day) => world.day(`2024-${day}`, 'ann').of('ann').turns)).toEqual([
      50, 100, 100, 50,
    ]);
    const turnsAcross = (year) =>
      land({ season: 'continuous' }).day(`${year}-02-28`, 'bo').day(`${year}-03-01`, 'bo').of('bo').turns;
    expect([2024, 2025, 2100, 2400].map(turnsAcross)).toEqual([100, 50, 50, 100]);
  });

  test('the same date does nothing, an earlier one is rejected, and a new one ends encounters and visits', () => {
    const world = land().do('ann', 'challenge', { name: 'bo' });
    expect([world.day('2024-01-10').events, world.refusal({ type: 'newDay', date: '2024-01-09' })]).toEqual([
      [],
      'earlier-date',
    ]);
    expect(world.day('2024-01-11').seenBy('bo')).toMatchObject({ encounter: null, whoIsIn: [] });
    expect(world.refuses('ann', 'map')).toBe('not-logged-in');
  });
});

describe('8. carrying', () => {
  test('a hand holds five, a defence costs 50, and anything can be left', () => {
    const world = land().give('ann', 'spark', 'spark', 'spark').give(1, 'frost', 'sickle', 'vines');
    world.do('ann', 'take', { item: 'frost' }).do('ann', 'take', { item: 'sickle' });
    expect([
      world.of('ann').score,
      ...['vines', 'frost'].map((item) => world.refuses('ann', 'take', { item })),
    ]).toEqual([150, 'hand-full', 'not-here']);
    expect([
      world.do('ann', 'leave', { item: 'spark' }).lying(),
      world.refuses('ann', 'leave', { item: 'vines' }),
    ]).toEqual([
      [
        ['vines', 1],
        ['spark', 1],
      ],
      'not-held',
    ]);
  });

  test('below 5 the defensive limit refuses more, and lowering it scatters the excess', () => {
    const world = land()
      .give('ann', 'sickle', 'frost', 'wax-plugs')
      .host('configure', { options: { defensiveLimit: 1 } });
    expect([world.of('ann').items, world.give(1, 'sickle').refuses('ann', 'take', { item: 'sickle' })]).toEqual([
      ['sickle', 'frost'],
      'defensive-limit',
    ]);
  });

  test.each([
    [5, 200],
    [4, 401],
  ])('logging in on 401 points with %i defences leaves %i', (count, score) => {
    expect(
      land()
        .set('bo', { score: 401 })
        .give('bo', ...FIVE_DEFENCES.slice(0, count))
        .host('login', { player: 'bo' })
        .of('bo').score,
    ).toBe(score);
  });
});

describe('9. messages', () => {
  const hello = { name: 'BO', text: 'hello' };

  test('one is deleted when it is read, and at a restart', () => {
    const world = land()
      .do('ann', 'write', hello)
      .do('ann', 'write', { ...hello, text: 'again' })
      .host('login', { player: 'bo' });
    expect([world.do('bo', 'read').event('read').message, world.of('bo').unread]).toEqual([
      { from: 'ann', date: '2024-01-10', text: 'hello' },
      1,
    ]);
    expect(world.day('2024-02-01', 'bo').refuses('bo', 'read')).toBe('no-mail');
  });

  test('five may wait from one writer, and none goes to nobody or to oneself', () => {
    const world = land();
    for (let sent = 0; sent < 5; sent++) world.do('ann', 'write', hello);
    expect(['bo', 'cy', 'ann'].map((name) => world.refuses('ann', 'write', { ...hello, name }))).toEqual([
      'mailbox-full',
      'no-such-name',
      'yourself',
    ]);
    world.state = { ...world.play(join('cy')).state, mailBytes: 8 * 2 ** 20 - 10 };
    expect(world.refuses('ann', 'write', { ...hello, name: 'cy' })).toBe('mail-full');
  });

  test.each([
    [false, 0],
    [true, 1],
  ])('with keepRobotMail %s a robot keeps %i', (keepRobotMail, unread) => {
    expect(
      land({ robots: [TOCK], keepRobotMail })
        .do('ann', 'write', { ...hello, name: 'Tock' })
        .of('Tock').unread,
    ).toBe(unread);
  });
});

test('10. the history, the high scores and who is in are public, and the history is always within its length', () => {
  const world = land({ historyLength: 2 })
    .play(join('secret', { alias: 'Cy' }), { type: 'login', player: 'secret', node: 3 })
    .set('bo', { score: 900 });
  expect(world.view).toMatchObject({
    history: [{ name: 'bo' }, { name: 'Cy', kind: 'joined', date: '2024-01-10' }],
    highScores: [{ name: 'bo', score: 900 }, { name: 'ann' }, { name: 'Cy' }],
    whoIsIn: [
      { name: 'ann', node: null },
      { name: 'Cy', node: 3 },
    ],
    you: null,
  });
  expect(JSON.stringify(world.view)).not.toContain('secret');
  expect(world.host('configure', { options: { historyLength: 0 } }).view.history).toEqual([]);
});

describe('11. challenges', () => {
  const bo = { name: 'bo' };

  test('both must be in one area, and in no other encounter', () => {
    expect(
      ['bo', 'ann', 'cy'].map((name) => land().set('bo', { area: 2 }).refuses('ann', 'challenge', { name })),
    ).toEqual(['not-here', 'yourself', 'no-such-name']);
    const world = land().do('ann', 'challenge', bo).play(join('cy'), { type: 'login', player: 'cy' });
    expect([world.refuses('cy', 'challenge', bo), world.refuses('cy', 'withdraw'), world.of('ann').turns]).toEqual([
      'opponent-busy',
      'no-encounter',
      49,
    ]);
  });

  test('it binds the challenger until they withdraw or log out, and a defender may withdraw for free', () => {
    const world = land().do('ann', 'challenge', bo).host('login', { player: 'bo' }).give('bo', 'frost');
    expect([
      world.refuses('ann', 'go', east),
      world.refuses('bo', 'use', { item: 'frost' }),
      world.refuses('ann', 'ending', { choice: 1 }),
    ]).toEqual(['in-encounter', 'not-attacker', 'no-win']);
    expect(world.do('bo', 'withdraw').of('bo')).toMatchObject({ turns: 50, score: 200, recovering: false });
    expect(world.do('ann', 'challenge', bo).do('bo', 'quit').seenBy('ann').encounter.name).toBe('bo');
    expect(world.do('ann', 'quit').seenBy('bo').encounter).toBeNull();
  });

  test('whoever yields is recovering until they log in', () => {
    const world = land().beat().day('2024-01-11', 'ann');
    expect([
      world.refuses('ann', 'challenge', bo),
      world.host('login', { player: 'bo' }).refuses('ann', 'challenge', bo),
    ]).toEqual(['recovering', undefined]);
  });
});

test('12. a charm lowers resistance, a block raises it and pays 25, and either way the charm lands elsewhere', () => {
  for (let seed = 0; seed < 20; seed++) {
    const world = land({}, seed)
      .give('ann', 'siren-song', 'vines')
      .give('bo', 'wax-plugs')
      .do('ann', 'challenge', { name: 'bo' });
    expect(world.do('ann', 'use', { item: 'siren-song' }).of('bo')).toMatchObject({
      resistance: 19,
      score: 225,
      items: ['wax-plugs'],
    });
    expect(world.do('ann', 'use', { item: 'vines' }).seenBy('ann').encounter).toEqual({
      role: 'attacker',
      name: 'bo',
      resistance: 9,
      shown: ['wax-plugs'],
    });
    expect([
      world.refuses('ann', 'use', { item: 'vines' }),
      world.lying().filter(([, area]) => area !== 1).length,
    ]).toEqual(['not-held', 2]);
    expect(world.do('ann', 'withdraw').host('login', { player: 'bo' }).of('bo').resistance).toBe(9);
  }
});

describe('13. yielding', () => {
  test('it frees the defender, and each of four endings pays 250 with a text for both sides', () => {
    const world = land().set('bo', { resistance: 3 }).beat();
    expect(world.seenBy('bo')).toMatchObject({ encounter: null, you: { resistance: 0, recovering: true } });
    const ended = world.do('ann', 'ending', { choice: 4 }).event('ended');
    expect([world.of('ann').score, narrate(ended, 'ann')]).toEqual([
      450,
      'You make the light, and bo makes the shadow puppets.\nYou gain 250 points.',
    ]);
    expect(world.host('login', { player: 'bo' }).of('bo').resistance).toBe(10);
  });

  test.each([
    { type: 'logout', player: 'ann' },
    { type: 'newDay', date: '2024-01-11' },
    { type: 'command', player: 'ann', command: { type: 'withdraw' } },
  ])('a winner who leaves by %j takes the first ending, curse and all', (action) => {
    const world = land({ curses: { oneIn: 1, seriousOneIn: 1e6 } })
      .set('ann', { score: 1300 })
      .beat()
      .play(action);
    expect([world.event('ended').choice, world.of('ann').score]).toEqual([1, 50]);
  });

  test('an opponent can be beaten once a day, and five blocks a day pay', () => {
    const world = land().beat().do('ann', 'withdraw').host('login', { player: 'bo' }).give('bo', 'damp-cloak');
    expect(world.refuses('ann', 'challenge', { name: 'bo' })).toBe('beaten-today');
    const block = () =>
      world
        .give('ann', 'spark')
        .do('ann', 'challenge', { name: 'bo' })
        .do('ann', 'use', { item: 'spark' })
        .do('ann', 'withdraw')
        .of('bo').score;
    world.day('2024-01-11', 'ann');
    expect([...Array.from({ length: 6 }, block), world.day('2024-01-12', 'ann') && block()]).toEqual([
      225, 250, 275, 300, 325, 325, 350,
    ]);
  });
});

describe('14. curses', () => {
  const always = { oneIn: 1, seriousOneIn: 1 };
  const win = (world) => world.beat().do('ann', 'ending', { choice: 1 });

  test('1,500 after the ending is safe, and so is protection, which costs 1,000', () => {
    expect(win(land({ curses: always }).set('ann', { score: 1250 })).of('ann').score).toBe(1500);
    const world = land({ curses: always }).set('ann', { score: 9000 }).do('ann', 'protect');
    expect([win(world).of('ann').score, world.refuses('ann', 'protect')]).toEqual([8250, 'already-protected']);
  });

  test('a serious one leaves no score, starts the character over, and ends its day', () => {
    const world = win(
      land({ curses: always })
        .day('2024-01-13', 'ann')
        .set('ann', { score: 1251, area: 6, experience: 8 })
        .set('bo', { area: 6 })
        .give('ann', 'sickle'),
    );
    expect(world.of('ann')).toMatchObject({ score: 0, area: 1, experience: 0, items: [], loggedIn: false, turns: 0 });
    expect([
      world.lying().length,
      world.refusal({ type: 'login', player: 'ann' }),
      world.day('2024-01-14', 'ann').of('ann').score,
    ]).toEqual([2, 'barred-today', 0]);
  });

  test('one win in five is cursed, and one curse in four is serious', () => {
    const world = fantasyLand.init(1);
    const rolls = Array.from({ length: 20_000 }, (_, wins) => rollCurse(world, 'ann', wins));
    for (const [kind, p] of [
      ['mild', 0.15],
      ['serious', 0.05],
    ]) {
      expect(Math.abs(rolls.filter((roll) => roll === kind).length - p * 20_000)).toBeLessThan(
        3.5 * Math.sqrt(20_000 * p * (1 - p)),
      );
    }
  });

  test('the roll goes by the player and their count of wins, whatever else happens', () => {
    for (let seed = 0; seed < 30; seed++) {
      const world = win(land({ items: seed }, seed).do('ann', 'search').set('ann', { score: 5000 }));
      expect(world.of('ann').score).toBe({ null: 5250, mild: 3750, serious: 0 }[rollCurse(world.state, 'ann', 1)]);
    }
  });
});

test('15. a protected winner gains 2 experience, and from 100 charms and blocks are doubled', () => {
  expect(land().beat().do('ann', 'withdraw').of('ann').experience).toBe(0);
  const world = land().set('ann', { protected: true, experience: 98 }).beat().do('ann', 'withdraw');
  expect([world.of('ann').experience, world.event('news').kind]).toEqual([100, 'expert']);
  world.day('2024-01-11', 'ann', 'bo').give('bo', 'sickle').beat();
  expect(world.of('bo')).toMatchObject({ resistance: 30, score: 225 });
});

describe('17. robots', () => {
  test('a new one has two defences, and speaks in a duel', () => {
    const world = land({ robots: [TOCK] });
    expect(new Set(world.of('Tock').items).size).toBe(2);
    const unarmed = land({ robots: [TOCK], robotItems: 0 });
    expect(
      unarmed
        .set('ann', { area: unarmed.of('Tock').area })
        .beat('Tock')
        .event('charmed').says,
    ).toBe('Yes.');
  });

  test('they are added, updated, revived and moved only when a player logs in alone', () => {
    const world = land({ robots: [TOCK], robotItems: 0 });
    const { area } = world.of('Tock');
    world
      .set('ann', { area })
      .beat('Tock')
      .host('robots', {
        robots: [
          { ...TOCK, side: 'moon' },
          { ...TOCK, name: 'Tick' },
          { ...TOCK, name: 'BO' },
        ],
      });
    expect([world.host('login', { player: 'bo' }).of('Tock'), world.of('Tick')]).toMatchObject([
      { area, side: 'sun', recovering: true },
      undefined,
    ]);
    expect(world.day('2024-01-11', 'bo').of('Tock')).toMatchObject({ side: 'moon', recovering: false, resistance: 10 });
    expect([world.of('Tock').area === area, world.of('Tick').player, world.of('bo').player]).toEqual([
      false,
      null,
      'bo',
    ]);
  });
});

describe('18. seasons', () => {
  test('the best at the end of the month wins, the earlier joiner on a tie, and with retention only scores are reset', () => {
    const world = land()
      .set('ann', { score: 700, experience: 4 })
      .set('bo', { score: 700 })
      .give('ann', 'frost')
      .day('2024-01-31');
    expect(world.view.winners).toEqual([]);
    expect(world.day('2024-02-01').of('ann')).toMatchObject({ score: 200, experience: 4, items: [] });
    expect(world.set('bo', { score: 201 }).day('2025-02-01').view.winners).toEqual([
      { month: '2024-01', name: 'ann', score: 700 },
      { month: '2024-02', name: 'bo', score: 201 },
    ]);
  });

  test('without retention all are deleted, and continuous play never restarts', () => {
    expect(land({ retention: false }).day('2024-02-01').view).toMatchObject({
      highScores: [],
      winners: [{ name: 'ann' }],
    });
    expect(land({ season: 'continuous' }).set('ann', { score: 7 }).day('2025-02-01').of('ann').score).toBe(7);
  });
});

describe('19. upkeep', () => {
  test('a restart deletes all players and high scores, and keeps the areas', () => {
    expect(land().day('2024-02-01', 'ann').host('restart').view).toMatchObject({
      world: 'Ring',
      highScores: [],
      winners: [],
      whoIsIn: [],
    });
  });

  test('revive frees the recovering, but not while anyone is in', () => {
    const world = land().beat();
    expect([world.refusal({ type: 'revive' }), world.do('ann', 'quit').host('revive').of('bo').recovering]).toEqual([
      'players-in',
      false,
    ]);
  });

  test("a removed player's items are scattered, a robot's vanish, and others' encounters go on", () => {
    const world = land({ robots: [TOCK] })
      .give('ann', 'frost')
      .play(join('cy'), { type: 'login', player: 'cy' })
      .do('cy', 'challenge', { name: 'bo' });
    expect(world.refusal({ type: 'remove', robot: 'bo' })).toBe('unknown-player');
    world.host('remove', { player: 'ann' }).host('remove', { robot: 'tock' });
    expect([world.lying().length, world.seenBy('cy').encounter.name, world.seenBy('bo').encounter.name]).toEqual([
      1,
      'bo',
      'cy',
    ]);
    expect(world.day('2024-01-11', 'bo').view.highScores).toHaveLength(2);
  });

  test('the host can correct a player, within the rules', () => {
    const world = land()
      .give('bo', 'frost', 'spark')
      .set('bo', { name: 'Bo', items: ['spark'] });
    expect([world.of('Bo').items, world.lying().length]).toEqual([['spark'], 1]);
    const refusals = [{ name: 'ANN' }, { area: 11 }, { items: ['spark', 'spark'] }].map((changes) =>
      world.refusal({ type: 'correct', player: 'bo', changes }),
    );
    expect(refusals).toEqual(['name-taken', 'no-such-area', 'not-held']);
  });
});

describe('20. texts', () => {
  const pack = createTextPack({
    moved: ['~ goes', null, '~ runs to {area}'],
    wrote: [null, 'Sent to ~.'],
    'item.frost': 'Snowball',
  });

  test('the default serves where the drawn variant is missing', () => {
    expect([1, 2, 9].map((variant) => narrate({ type: 'moved', area: 7, variant }, 'Ann', pack))).toEqual([
      'Ann goes',
      'Ann runs to 7',
      'Ann goes',
    ]);
    expect([1, 2].map((variant) => narrate({ type: 'wrote', name: 'Bo', variant }, 'Ann', pack))).toEqual([
      'Sent to Bo.',
      'A paper bird flies off to Bo.',
    ]);
    expect(describeView(land().give('ann', 'frost').seenBy('ann'), pack)).toContain('You carry: Snowball');
  });

  test('a name goes in once, as text', () => {
    expect(textOf(pack, 'moved', { name: '~$&{area}\x1b', area: 1, variant: 2 })).toBe('~$&{area}\\u001b runs to 1');
    expect(() => createTextPack({ mooved: 'x' })).toRefuse('invalid-argument', 'texts.mooved');
  });
});

test('days missed across the end of a month are made up', () => {
  expect(land().day('2024-01-31', 'bo').day('2024-02-01').day('2024-02-05', 'bo').of('bo').turns).toBe(100);
});

test("turns that the host corrects before the day's first log-in stand", () => {
  expect(land().set('bo', { turns: 500 }).host('login', { player: 'bo' }).of('bo').turns).toBe(500);
});

test('a robot that never blocked has no score, so it cannot win a month by idling', () => {
  const world = land({ robots: [TOCK] })
    .set('ann', { score: 1 })
    .set('bo', { score: 0 })
    .day('2024-02-01');
  expect([world.view.winners[0].name, world.of('Tock').score]).toEqual(['ann', 0]);
});

test('searching again finds the players that the last search had no room for', () => {
  const world = land().play(Array.from({ length: 29 }, (_, index) => join(`p${index}`)));
  const found = [1, 2].flatMap(() =>
    world
      .do('ann', 'search')
      .event('searched')
      .findings.map(({ name }) => name),
  );
  expect([found.length, new Set(found).size]).toEqual([40, 30]);
});
