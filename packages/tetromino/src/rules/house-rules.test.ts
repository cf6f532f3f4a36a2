// Flat scoring, finite puzzles and dig races.
import { createScoreTable, submitScore } from '@stepcade/arena';
import { deserialize, recordReplay, serialize } from '@stepcade/core';
import { bcts, game as bundle, placements, tetromino } from '@stepcade/tetromino';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { game } from '../play.fixture';
import { keys, match } from '../versus/play.fixture';

const guideline = (options, seed) => game({ preset: 'guideline', ...options }, seed);

describe('flat scoring', () => {
  const scoreAt = (level, preset, scoring) =>
    game({ preset, level, board: ['#.........', '###....###'], queue: 'I', rules: { scoring } }).play('!').view.score;

  test.each(['guideline', 'egaint'])('under %s, no points depend on the level', (preset) => {
    expect(scoreAt(9, preset, { timesLevel: false })).toBe(scoreAt(1, preset, {}));
    expect(scoreAt(9, preset, {})).toBeGreaterThan(scoreAt(1, preset, {}));
  });

  test('the level still sets the speed', () => {
    expect(
      guideline({ level: 19, rules: { scoring: { timesLevel: false } } })
        .play(1)
        .event('fell').rows,
    ).toBe(19);
  });

  test('saying the default changes no config', () => {
    const rules = { hardDrop: true, buffering: true, scoring: { timesLevel: true } };
    expect(tetromino.parseConfig({ queueOnly: false, rules })).toEqual(tetromino.parseConfig({}));
  });
});

describe('a finite queue', () => {
  const puzzle = (queue, options) => guideline({ queue, queueOnly: true, ...options });

  test('is all that is shown, and the game ends with it', () => {
    const played = puzzle('TO');
    expect(played.view).toMatchObject({ next: ['O'], bag: [], queueLeft: 1 });
    expect(played.play('!').view).toMatchObject({ next: [], queueLeft: 0, over: false });
    expect(played.play('!').event('gameOver').cause).toBe('out-of-pieces');
    expect(deserialize(tetromino, serialize(played.state))).toEqual(played.state);
  });

  test('the held piece comes last', () => {
    const played = puzzle('TO').play('h!');
    expect(played.view).toMatchObject({ piece: { shape: 'T' }, hold: null });
    expect(played.play('!').view.over).toBe(true);
  });

  test('the last piece can be swapped with a held one, but not held away', () => {
    expect(puzzle('T', { hold: 'I' }).play('h').view).toMatchObject({ piece: { shape: 'I' }, hold: 'T' });
    expect([puzzle('T').refusal('h'), puzzle('T').view.canHold]).toEqual(['no-piece', false]);
    expect(placements(puzzle('T').view).some(({ hold }) => hold)).toBe(false);
  });

  test('a hold that was buffered for the last piece is dropped', () => {
    expect(puzzle('TO', { rules: { entryDelay: 5 } }).play('!h', 5).view.piece.shape).toBe('O');
  });

  test('it needs a queue', () => expect(() => puzzle('')).toRefuse('invalid-option', 'queueOnly'));

  test.each(Object.keys(bundle.bots))('%s plays it out', (name) => {
    expect(puzzle('TIOLJSZ').hand(bundle.bots[name], 99)).toHaveLength(7);
  });
});

const PERFECT = { board: ['###....###', '###....###'], queue: 'IIT', queueOnly: true, goal: { perfect: true } };

test('only a clear that empties the well meets the goal perfect', () => {
  const played = guideline(PERFECT).play('!');
  expect([played.view.lines, played.view.goalMet]).toEqual([1, false]);
  expect([played.play('!').event('gameOver').cause, played.view.goalMet]).toEqual(['goal', true]);
  expect(guideline({ goal: { perfect: true } }).play(5).view.goalMet).toBe(false);
});

describe('a dig race', () => {
  const garbageOf = ({ above, board }) => [...above, ...board].filter((row) => row.includes('#'));

  test('shows its rows up to a number, each with one hole that is out of line, and 0 left meets the goal', () => {
    const races = fc.record({ rows: fc.integer({ min: 1, max: 14 }), shown: fc.integer({ min: 1, max: 8 }) });
    const property = fc.property(fc.nat(), races, (seed, dig) => {
      const played = guideline({ dig }, seed);
      const views = played.hand(bcts, 2000);
      expect(views[0].digLeft).toBe(dig.rows);
      for (const view of views) {
        const rows = garbageOf(view);
        const holes = rows.map((row) => row.search(/[^#]/));
        expect(rows.map((row) => row.replaceAll('#', '').length)).toEqual(
          Array(Math.min(dig.shown, view.digLeft)).fill(1),
        );
        expect(holes.some((hole, at) => hole === holes[at - 1])).toBe(false);
      }
      expect(played.view).toMatchObject({ digLeft: 0, goalMet: true, over: true });
    });
    fc.assert(property, { numRuns: 15 });
  });

  test('its holes and its pieces are the same however many rows are shown', () => {
    const [few, many] = [3, 9].map((shown) => guideline({ dig: { rows: 9, shown } }, 4).view);
    expect(garbageOf(many).slice(0, 3)).toEqual(garbageOf(few));
    expect(few.next).toEqual(guideline({}, 4).view.next);
  });

  test.each([
    ['goal', { goal: { lines: 4 } }],
    ['dig', { board: ['#.........'] }],
    ['dig', { initialHeight: 2 }],
    ['dig.shown', { dig: { rows: 40, shown: 19 } }],
    ['dig.rows', { dig: { rows: 0 } }],
  ])('a fault at %s is named', (path, options) => {
    expect(() => guideline({ dig: { rows: 10 }, ...options })).toRefuse('invalid-option', path);
  });
});

test.each([
  ['a dig race', { dig: { rows: 3 } }],
  ['a puzzle', PERFECT],
])('%s is ranked by its time', (_name, options) => {
  const config = { preset: 'guideline', ...options, rules: { gravity: null } };
  function replayAt(pace) {
    const played = game(config, 1);
    const actions = [];
    while (!played.view.over) {
      const move = options.dig ? bcts()(played.view, placements(played.view)) : { type: 'hardDrop' };
      actions.push({ type: 'tick', n: pace }, move);
      played.play(actions.slice(-2));
    }
    return recordReplay(tetromino, { seed: 1, config, actions });
  }
  let table = createScoreTable(tetromino, { name: 'Race', seed: 1, config, rankBy: 'time', goal: { goalMet: true } });
  ({ table } = submitScore(tetromino, table, { name: 'slow', replay: replayAt(30) }));
  ({ table } = submitScore(tetromino, table, { name: 'quick', replay: replayAt(20) }));
  expect(table.entries.map(({ name }) => name)).toEqual(['quick', 'slow']);
});

describe('in versus', () => {
  test('the first to meet the goal wins, and two at once draw', () => {
    const first = match({ well: PERFECT }).play(keys('2', '!!'), 1);
    expect(first.event('gameOver')).toEqual({ type: 'gameOver', winners: ['2'], cause: 'goal' });
    expect(match({ well: PERFECT }).play(keys('1', '!!'), keys('2', '!!'), 1).event('gameOver').winners).toEqual([]);
  });

  test('a seat that runs out of pieces is out', () => {
    expect(match({ well: PERFECT }).play(keys('1', '<!!!'), 1).event('gameOver').winners).toEqual(['2']);
  });

  test('nes stays on level 0', () => {
    expect(match({ well: { preset: 'nes' } }).view.sides[1].well.rules.levels).toMatchObject({ min: 0, max: 0 });
  });
});
