import { deserialize, recordReplay, serialize, verifyReplay } from '@stepcade/core';
import { driver } from '@stepcade/harness';
import { createMaze, maze } from '@stepcade/maze';
import { describe, expect, test } from 'vitest';

const steer = (direction) => ({ type: 'steer', direction });
const KEYS = { '^': steer('up'), '<': steer('left'), v: steer('down'), '>': steer('right') };
const drive = driver(maze, KEYS);
/** One row between walls, or several parted by `/`, with no opening pause. */
const walled = (rows) =>
  [rows.split('/')[0].replace(/./g, '#'), ...rows.split('/'), rows.split('/')[0].replace(/./g, '#')].join('\n');
const game = (rows, options) => drive({ layout: walled(rows), openingTicks: 0, ...options });
const slow = { monster: 1, edible: 1 };

/** Plays single ticks until an event of this type, and returns how many it took. */
function until(played, type) {
  for (let ticks = 1; ticks < 3000; ticks++) if (played.play(1).event(type)) return ticks;
  expect.fail(`no ${type} came`);
}
const pointsFor = (played, type) => played.events.filter((event) => event.type === type).map(({ points }) => points);

describe('the eater', () => {
  test('nobody moves for 60 ticks, and the eater stands until it is steered', () => {
    const played = drive();
    const { eater, monsters, lives, layout, candies } = played.view;
    expect([lives, layout.monsters.length, candies.filter((candy) => candy.super).map(({ x, y }) => [x, y])]).toEqual([
      3,
      4,
      [
        [1, 1],
        [25, 1],
        [1, 19],
        [25, 19],
      ],
    ]);
    expect([played.play(60).view.monsters, played.events]).toEqual([monsters, [{ type: 'started' }]]);
    expect(played.play(1).view).toMatchObject({ eater, monsters: Array(4).fill({ progress: 115 }) });
  });

  test('it is in the tile whose centre is nearest, eats on entering, and stops at a wall', () => {
    const played = game('#.P.o#');
    expect(played.play('>', 3).view).toMatchObject({
      eater: { x: 2, progress: 375, direction: 'right', steer: null },
      score: 0,
    });
    expect(played.play(1).view).toMatchObject({ eater: { x: 3, progress: -500 }, score: 1, candiesLeft: 2 });
    expect(played.play(99).view).toMatchObject({
      eater: { x: 4, progress: 0 },
      score: 6,
      candies: [{ x: 1, y: 1, super: false }],
    });
  });

  test('a steer waits for its turning, but a reversal is taken at once', () => {
    const played = game('#P   .#/### ###').play('>', 2, 'v', 14);
    expect(played.view.eater).toMatchObject({ x: 3, y: 1, progress: 0, steer: 'down' });
    expect(played.play(4).view.eater).toEqual({ x: 3, y: 2, progress: -500, direction: 'down', steer: null });
    expect(played.play('^', 1).view.eater).toEqual({ x: 3, y: 1, progress: -375, direction: 'up', steer: null });
  });

  test('a tunnel leads from x 0 to x 4 and back, and a door is shut to the eater', () => {
    const played = game('P #. /-####');
    expect(played.play('v', 9).view.eater).toMatchObject({ x: 0, y: 1, progress: 0 });
    expect(played.play('<', 8).view.eater).toMatchObject({ x: 4, progress: 0 });
    expect(played.play('>', 8).view.eater).toMatchObject({ x: 0, progress: 0 });
  });

  test.each([
    [1, 125, 115, 70, 250],
    [2, 131, 120, 73, 262],
    [21, 250, 230, 140, 500],
    [99, 250, 230, 140, 500],
  ])('the speeds at level %i', (level, eater, monster, edible, eaten) => {
    const { view } = drive({ level }).play('<', 61);
    expect([view.speeds, view.eater.progress, view.monsters[0].progress]).toEqual([
      { eater, monster, edible, eaten },
      eater,
      monster,
    ]);
  });

  test('eating everything starts the next level afresh, and beats a death in the same tick', () => {
    const played = drive({ layout: walled('#P.G#'), speeds: { monster: 125 } }).play('>', 63, '<', '>', 1);
    expect(played.events.map(({ type }) => type)).toEqual(['started', 'ateCandy', 'levelUp']);
    expect(played.view).toMatchObject({
      level: 2,
      lives: 3,
      candiesLeft: 1,
      openingTicks: 60,
      eater: { x: 1, direction: null, steer: null },
    });
  });

  test('a death returns all to their starts and leaves the candies, and the third ends the game', () => {
    const played = drive({ layout: walled('#P.    G.#') }).play('>');
    until(played, 'died');
    expect(played.view).toMatchObject({
      lives: 2,
      candiesLeft: 1,
      openingTicks: 60,
      eater: { x: 1 },
      monsters: [{ x: 7, progress: 0 }],
    });
    until(played, 'gameOver');
    expect([played.view.lives, played.view.over, played.refusal('<')]).toEqual([0, true, 'game-over']);
  });

  test.each([
    [990, 80, 1],
    [920, 80, 1],
    [919, 80, 0],
    [990, 2010, 3],
  ])('from %i points, %i more give %i extra eaters', (candy, superCandy, extra) => {
    const played = game('#.P.o#', { points: { candy, superCandy } }).play('>', 20);
    expect([played.view.lives, played.event('extraLife')?.lives ?? 3]).toEqual([3 + extra, 3 + extra]);
  });

  test('an extra eater is earned once, not again with the next candy', () => {
    expect(game('#.P...#', { points: { candy: 600 } }).play('>', 30).view).toMatchObject({ score: 1800, lives: 4 });
  });

  test('a level of more than thirty candies lasts until the very last', () => {
    const played = game(`#P${'.'.repeat(32)}#`).play('>');
    expect(until(played, 'levelUp')).toBe(32 * 8 - 4);
  });

  test('a steer the way that it is going is spent at once', () => {
    expect(game('#P   .#').play('>', 1, '>', 1).view.eater.steer).toBeNull();
  });
});

describe('meeting', () => {
  test('head-on in a corridor they meet, at every gap, level and phase', () => {
    for (let gap = 0; gap < 6; gap++) {
      for (const options of [
        ...Array.from({ length: 21 }, (_, at) => ({ level: at + 1 })),
        { speeds: { eater: 500, monster: 500 } },
      ]) {
        for (let delay = 1; delay < 10; delay++) {
          let { state } = game(`#  P${' '.repeat(gap)}G  .#`, { ...options, lives: 1 }).play(delay);
          state = maze.step(state, KEYS['>']).state;
          const { eater, monsters, over } = maze.view(maze.step(state, { type: 'tick', n: 60 }).state);
          expect(over && eater.x - monsters[0].x <= 1, `gap ${gap}, delay ${delay}`).toBe(true);
        }
      }
    }
  });

  test.each([0, 1])(
    'an edible and a dangerous monster in one tile are death, with the edible one listed at %i',
    (edible) => {
      const played = game('#P GG.#', { speeds: slow });
      const monsters = played.state.monsters.map((monster, index) => ({
        ...monster,
        tile: 10,
        edible: index === edible,
      }));
      played.state = maze.parseState({ ...played.state, monsters, edibleTicks: 99 });
      until(played.play('>'), 'died');
      expect([played.event('died').monster, played.view.score]).toEqual([1 - edible, 0]);
    },
  );
});

describe('super-candies', () => {
  test.each([
    [1, 360],
    [2, 340],
    [13, 120],
    [14, 120],
  ])('at level %i monsters are edible for %i ticks, and blink for the last third', (level, ticks) => {
    const played = game('#oP.#G#', { level }).play('<');
    until(played, 'ateCandy');
    const mode = () => played.view.monsters[0].mode;
    expect([played.view.edibleTicks, mode()]).toEqual([ticks, 'edible']);
    expect([until(played, 'blinking'), mode()]).toEqual([ticks - Math.floor(ticks / 3), 'blinking']);
    expect([until(played, 'edibleEnded'), mode()]).toEqual([Math.floor(ticks / 3), 'dangerous']);
  });

  test('monsters turn round, slow down, and take the exit furthest from the eater', () => {
    const played = game('#oP         G .#/########## #####', { leavingMoves: 0, brains: ['chaser'] }).play(18, '<');
    until(played, 'ateCandy');
    const [fleeing] = played.view.monsters;
    expect([fleeing.direction, played.play(1).view.monsters[0].progress - fleeing.progress]).toEqual(['right', 70]);
    expect(played.play(25).view.monsters[0]).toMatchObject({ x: 11, y: 1 });
  });

  test('they score 10, 20, 40, 80 and 80, and another super-candy restarts the ladder and the timer', () => {
    const played = game('#.PoGGGGGoG  #', { speeds: slow }).play('>', 80);
    expect(pointsFor(played, 'ateMonster')).toEqual([10, 20, 40, 80, 80, 10]);
    expect(played.view.edibleTicks).toBe(360 - (80 - 52));
  });

  test('an eaten monster is harmless when the timer ends, waits 120 ticks at home, and comes out dangerous', () => {
    const played = game('#.oP            G#', { speeds: { eaten: 10 }, edible: { ticks: 40 } }).play(100, '<');
    until(played, 'ateCandy');
    until(played.play('>'), 'ateMonster');
    until(played, 'edibleEnded');
    expect(played.view.monsters[0].mode).toBe('eaten');
    until(played.play('<', 1, '>'), 'home');
    expect(played.view).toMatchObject({ lives: 3, eater: { x: 16 }, monsters: [{ x: 16, mode: 'waiting' }] });
    expect([until(played, 'revived'), played.view.lives]).toEqual([120, 2]);
  });

  test('a super-candy eaten while a monster is at home does not make it edible', () => {
    const played = game('#.PoG  o #', { speeds: slow }).play('>');
    until(played, 'revived');
    expect([played.view.edibleTicks > 0, played.view.monsters[0].mode]).toEqual([true, 'dangerous']);
  });
});

describe('monsters', () => {
  test.each(['chaser', 'shy', 'wanderer'])('%s leaves the house by the door and never goes back', (brain) => {
    const played = drive({ brains: [brain], lives: 99, demo: brain === 'wanderer' }).play(60 + 70);
    for (let tick = 0; tick < 400 && played.view.lives === 99; tick++) {
      expect(played.view.monsters.filter(({ x, y }) => x > 8 && x < 18 && (y === 8 || y === 9))).toEqual([]);
      played.play(1);
    }
  });

  test('a brain takes over six moves from home', () => {
    const seen = [];
    const spy = ({ self, exits }, memory) => ({ direction: exits[seen.push(self.x) && 0].direction, memory });
    driver(createMaze({ brains: { spy } }))({ layout: walled('#G         P.#/#            #'), brains: ['spy'] }).play(
      60 + 55,
    );
    expect(seen).toEqual([7]);
  });

  test('a brain is not asked in a corridor, and a monster that follows the eater does not meet it', () => {
    const engine = createMaze({ brains: { unused: () => expect.fail('there is no junction') } });
    const options = { brains: ['unused'], leavingMoves: 0, openingTicks: 0, speeds: { monster: 125 } };
    const played = driver(engine, KEYS)({ layout: walled('#GP        .#'), ...options }).play('>', 40);
    expect(played.view).toMatchObject({ lives: 3, eater: { x: 7 }, monsters: [{ x: 6 }] });
  });

  test('one that is walled in stays put', () => {
    const played = game('#P.# G #');
    expect(played.play(500).view.monsters).toMatchObject([
      { x: 5, y: 1, direction: null, progress: 0, mode: 'dangerous' },
    ]);
  });

  test('the arcade schedule runs 7, 20, 7, 20, 5, 20 and 5 seconds, and pauses while monsters are edible', () => {
    const played = game('#oP.#G#', { schedule: true }).play('<');
    const phases = Array.from({ length: 7 }, () => [until(played, 'phase'), played.event('phase').phase]);
    expect(phases).toEqual(
      [7 + 6, 20, 7, 20, 5, 20, 5].map((seconds, at) => [60 * seconds, at % 2 ? 'corners' : 'chase']),
    );
    expect(played.play(9999).events).toEqual([]);
  });

  test('under a schedule monsters make for their corners, and turn round at each change', () => {
    const played = drive({ schedule: [5], brains: ['hunter'] }).play(60 + 299);
    const { monsters } = played.view;
    expect(monsters.map(({ x, y }) => [x > 13, y > 10])).toEqual([
      [true, false],
      [false, false],
      [true, true],
      [false, true],
    ]);
    const back = { up: 'down', down: 'up', left: 'right', right: 'left' };
    const between = monsters.flatMap(({ progress, direction }, index) =>
      Math.abs(progress) > 115 ? [[index, back[direction]]] : [],
    );
    played.play(1);
    expect(between).not.toEqual([]);
    for (const [index, direction] of between) expect(played.view.monsters[index].direction).toBe(direction);
  });

  test('in demo mode there is no eater and no end', () => {
    expect(drive({ demo: true }).play('<', 20_000).view).toMatchObject({
      eater: null,
      over: false,
      score: 0,
      lives: 3,
    });
  });
});

describe("a user's own brain", () => {
  const counter = ({ exits }, memory) => ({
    direction: exits[(memory?.turns ?? 0) % exits.length].direction,
    memory: { turns: (memory?.turns ?? 0) + 1 },
  });
  const engine = createMaze({ brains: { counter, stubborn: () => ({ direction: 'sideways', memory: null }) } });
  const config = { brains: ['counter', 'chaser'] };

  test('it is dealt in turn, and its memory survives a save', () => {
    const { state } = driver(engine)(config).play(200);
    expect(state.monsters.map(({ memory }) => memory !== null)).toEqual([true, false, true, false]);
    expect(engine.step(deserialize(engine, serialize(state)), { type: 'tick', n: 99 })).toEqual(
      engine.step(state, { type: 'tick', n: 99 }),
    );
  });

  test('an engine without it says so', () => {
    const state = engine.init(0, config);
    expect(() => deserialize(maze, serialize(state))).toRefuse(
      'invalid-state',
      'config.brains[0]',
      /no brain "counter"/,
    );
    expect(() => maze.step(state, { type: 'tick' })).toRefuse('invalid-option', 'brains[0]');
    expect(verifyReplay(maze, recordReplay(engine, { seed: 0, config, actions: [] })).message).toMatch(
      /no brain "counter"/,
    );
  });

  test('it must take an exit, and may not take a built-in name', () => {
    expect(() => driver(engine)({ brains: ['stubborn'] }).play(500)).toRefuse(
      'invalid-argument',
      'brains',
      /"stubborn" chose "sideways"/,
    );
    expect(() => createMaze({ brains: { shy: counter } })).toRefuse('invalid-argument', 'brains.shy');
    expect(() => createMaze({ brains: { x: 1 } })).toRefuse('invalid-argument', 'brains.x');
    expect(() => maze.init(0, { brains: ['constructor'] })).toRefuse('invalid-option', 'brains[0]');
  });
});

test('the text shows what is left and who is where', () => {
  expect(maze.render(game('#.oP -G#').play('<', 8).view)).toBe(
    '########\n#.P  e #\n########\nScore 5  Lives 3  Level 1',
  );
});

test('a monster that fled far before it had left home does not turn back when it is dangerous again', () => {
  const played = game(`#oP.     G${' '.repeat(40)}#`).play('<');
  until(played, 'edibleEnded');
  expect(played.play(20).view.monsters[0].direction).toBe('right');
});

test('a memory that nests too deep to be loaded is refused when it is made', () => {
  const deep = ({ exits }) => ({ direction: exits[0].direction, memory: JSON.parse('['.repeat(30) + ']'.repeat(30)) });
  expect(() => driver(createMaze({ brains: { deep } }))({ brains: ['deep'] }).play(500)).toRefuse('too-large', '');
});

describe('the bonus item', () => {
  const withBonus = (bonus, options) =>
    game('#P...  .#', { bonus: { after: [2], at: { x: 5, y: 1 }, ...bonus }, ...options }).play('>');

  test('appears after its candies, scores by the level, and counts towards a life', () => {
    const played = withBonus({ points: [7, 30] }, { level: 3, points: { extraLife: 30 } });
    until(played, 'bonusAppeared');
    expect([played.view.score, played.view.bonus]).toEqual([2, { x: 5, y: 1, points: 30, ticks: 600 }]);
    expect(maze.render(played.view)).toContain('P.$');
    expect(deserialize(maze, serialize(played.state))).toEqual(played.state);
    until(played, 'ateBonus');
    expect([played.view.score, played.view.lives, played.view.bonus]).toEqual([33, 4, undefined]);
  });

  test('goes when its time is up, and comes again on the next level', () => {
    const played = withBonus({ ticks: 9 });
    until(played, 'bonusAppeared');
    expect(until(played, 'bonusEnded')).toBe(9);
    until(played, 'levelUp');
    expect(played.view.score).toBe(4);
    until(played.play('>'), 'bonusAppeared');
  });

  test('goes with a life', () => {
    const played = game('#P... .G#', { bonus: { after: [1] } }).play('>');
    until(played, 'died');
    expect([played.event('bonusEnded'), played.view.bonus]).toEqual([{ type: 'bonusEnded' }, undefined]);
  });

  test('by default it comes at each third of the candy, where the eater starts', () => {
    const { bonus } = maze.parseConfig({ layout: '#P.........#', bonus: true });
    expect(bonus).toEqual({ after: [3, 6], ticks: 600, points: [25, 50, 75, 100], at: { x: 1, y: 0 } });
  });

  test.each([
    ['bonus.after[0]', { after: [4] }],
    ['bonus.at', { at: { x: 0, y: 0 } }],
    ['bonus.at', { at: { x: 10, y: 0 } }],
    ['bonus.tick', { tick: 5 }],
  ])('a fault at %s is named', (path, bonus) => expect(() => withBonus(bonus)).toRefuse('invalid-option', path));
});

test('monsters are slow from an edge that wraps as far as the first junction', () => {
  const layout = ['#########', '      G  ', '### #####', '###P.####', '#########'].join('\n');
  const played = drive({ layout, openingTicks: 0, speeds: { tunnel: 50 } });
  const speeds = new Map();
  for (let tick = 0; tick < 90 && !played.event('died'); tick++) {
    const [before] = played.view.monsters;
    const [after] = played.play(1).view.monsters;
    if (before.y === 1 && !played.event('died')) speeds.set(before.x, (after.progress - before.progress + 1000) % 1000);
  }
  expect(Object.fromEntries(speeds)).toEqual({ 6: 50, 5: 50, 4: 50, 3: 115 });
});

test('monsters leave home one by one, on each life', () => {
  const played = drive({ releaseTicks: 50, openingTicks: 0 });
  const waits = () => played.view.monsters.map(({ waitTicks }) => waitTicks);
  expect(waits()).toEqual([0, 50, 100, 150]);
  expect([1, 2, 3].map(() => [until(played, 'revived'), played.event('revived').monster])).toEqual([
    [50, 1],
    [50, 2],
    [50, 3],
  ]);
  until(played, 'died');
  expect(waits()).toEqual([0, 50, 100, 150]);
});

test('a brain of your own sees the phase and the candies, and is asked in scatter only if the options say so', () => {
  function seenWith(options) {
    const seen = new Set();
    function spy({ exits, phase, candiesLeft }) {
      seen.add(`${phase} ${candiesLeft}`);
      return { direction: exits[0].direction, memory: null };
    }
    const played = driver(
      createMaze({ brains: { spy } }),
      KEYS,
    )({ brains: ['spy'], schedule: [5], lives: 99, ...options });
    played.play('<', 600);
    return { phases: [...new Set([...seen].map((text) => text.split(' ')[0]))], seen, left: played.view.candiesLeft };
  }
  expect(seenWith({}).phases).toEqual(['chase']);
  const { phases, seen, left } = seenWith({ ownScatter: true });
  expect(phases).toEqual(['corners', 'chase']);
  expect(seen).toContain(`chase ${left}`);
});

test('options that are off leave a config as it was', () => {
  expect(maze.parseConfig({ bonus: false, releaseTicks: 0, ownScatter: false })).toEqual(maze.parseConfig({}));
});
