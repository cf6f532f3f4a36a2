import { bcts, dellacherie, placements, random, tetromino } from '@stepcade/tetromino';
import { describe, expect, test } from 'vitest';
import { game } from '../play.fixture';

const drawn = ({ cells, x, y }) => {
  const [xs, ys] = [cells.map((cell) => cell.x), cells.map((cell) => cell.y)];
  const span = (values) =>
    Array.from({ length: Math.max(...values) - Math.min(...values) + 1 }, (_, at) => at + Math.min(...values));
  const mark = (column, row) =>
    column === x && row === y ? '@' : cells.some((cell) => cell.x === column && cell.y === row) ? '#' : '.';
  return span(ys)
    .map((row) =>
      span(xs)
        .map((column) => mark(column, row))
        .join(''),
    )
    .join('/');
};
const piecesOf = (played, bot, count) => played.hand(bot, count).map(({ piece }) => piece.shape);

describe('games and shapes', () => {
  test('a game deals the same pieces whatever the player does, and whatever rows it starts on', () => {
    const pieces = piecesOf(game({}, 7), bcts, 50);
    expect(piecesOf(game({ initialHeight: 4, showNext: false }, '7'), dellacherie, 50)).toEqual(pieces);
    expect(piecesOf(game({}, 8), bcts, 50)).not.toEqual(pieces);
  });

  test('after a puzzle queue the randomiser starts afresh', () => {
    expect(piecesOf(game({ queue: 'TIO' }), bcts, 13)).toEqual([...'TIO', ...piecesOf(game(), bcts, 10)]);
  });

  test.each([
    ['classic', 7],
    ['easy', 13],
    ['medium', 19],
    ['hard', 26],
  ])('the %s set deals %i shapes evenly', (shapes, size) => {
    const counts = {};
    for (let seed = 0; seed < 100 * size; seed++) {
      const { shape } = game({ shapes }, seed).view.piece;
      counts[shape] = (counts[shape] ?? 0) + 1;
    }
    expect(Object.keys(counts)).toHaveLength(size);
    for (const count of Object.values(counts)) expect(Math.abs(count - 100)).toBeLessThan(40);
  });

  const SHAPES = `I2 #@##  T2 #@#/.#.  O3 @#/##  Z3 #@./.##  S3 .@#/##.  L3 #@#/#..  J3 #@#/..#
    a0 @  b0 @#  c1 @./.#  d1 @#/#.  e1 #@#  f3 ##@##
    g3 .@./#.#  h4 .@#/#..  i4 #@./..#  j4 #@#/#.#  k4 ###/.@./.#.  l5 .#./#@#/.#.
    m5 .##/#@./#..  n6 ..#/#@#/#..  o6 #../#@#/..#  p6 @##/#../#..  q7 #.#/.@./.#.  r7 .@./#.#/.#.  s7 #.#/.@./#.#`;
  test.each([...SHAPES.matchAll(/(\w)(\d) (\S+)/g)].map(([, ...parts]) => parts))(
    '%s is worth %s, enters as drawn at 4, 0, and can turn at once',
    (queue, value, drawing) => {
      const played = game({ shapes: 'hard', queue });
      expect(played.view).toMatchObject({ width: 10, height: 24, value: Number(value), piece: { x: 4, y: 0 } });
      expect(drawn(played.view.piece)).toBe(drawing);
      for (const keys of ['rrrr', 'llll', 'rl']) expect(drawn(played.play(keys).view.piece)).toBe(drawing);
      expect(played.play('r!').view.over).toBe(false);
    },
  );

  test('a piece turns about its pivot, O does not turn, and nothing kicks', () => {
    expect(drawn(game({ queue: 'L' }).play('r').view.piece)).toBe('##/.@/.#');
    expect(drawn(game({ queue: 'L' }).play('l').view.piece)).toBe('#./@./##');
    expect(game({ queue: 'O' }).play('r').view).toEqual(game({ queue: 'O' }).view);
    const atWall = game({ queue: 'I' }).play('r<<<<');
    expect(['r', 'l', '<', 'h'].map((key) => atWall.refusal(key))).toEqual([
      'blocked',
      'blocked',
      'blocked',
      'not-in-rules',
    ]);
  });
});

describe('falling and clearing', () => {
  test.each([36, 33, 30, 26, 23, 20, 16, 13, 10, 7].map((ticks, at) => [at + 1, ticks]))(
    'level %i falls a row in %i ticks',
    (level, ticks) => {
      const played = game({ level });
      expect(played.play(ticks - 1).view.piece.y).toBe(0);
      expect(played.play(1).events).toEqual([{ type: 'fell', rows: 1 }]);
      expect(played.view.piece.y).toBe(1);
    },
  );

  test('a soft drop scores nothing and never locks, and gravity locks what it cannot move', () => {
    const played = game({ queue: 'I' }).play('v'.repeat(23));
    expect([played.view.score, played.refusal('v')]).toEqual([0, 'blocked']);
    expect(played.play(22).stack).toEqual([]);
    expect(played.play(1).stack).toEqual(['...IIII...']);
    expect(played.view.score).toBe(11);
  });

  test('an upright I clears three rows and leaves one cell in the corner', () => {
    const played = game({ queue: 'I', board: Array(3).fill('#########.') }).play('r>>>>>!');
    expect([played.view.lines, played.stack, played.event('cleared').rows]).toEqual([3, ['.........I'], [21, 22, 23]]);
  });

  test('a row between two that clear comes down intact', () => {
    const played = game({ queue: 'I', board: ['#########.', 'TT.SS#ZZL.', '#########.'] }).play('r>>>>>!');
    expect([played.view.lines, played.stack]).toEqual([2, ['.........I', 'TT.SS#ZZLI']]);
  });

  test('level x comes with 10x rows, and neither falls nor passes 10', () => {
    for (const level of [1, 5]) {
      const views = game({ level }).hand(bcts, 300);
      expect(views.at(-1).lines).toBeGreaterThan(110);
      for (const view of views) expect(view.level).toBe(Math.min(10, Math.max(level, Math.floor(view.lines / 10))));
    }
  });

  test('one clear gains every level that it crosses', () => {
    const rules = { levels: { rows: 1, max: 10, counting: 'total' } };
    const played = game({ level: 1, queue: 'I', board: Array(4).fill('#########.'), rules }).play('r>>>>>!');
    expect([played.view.level, played.event('levelUp')]).toEqual([4, { type: 'levelUp', level: 4 }]);
  });
});

describe('scoring', () => {
  test('a T dropped at once pays 111 for the drop and 11 for the piece', () => {
    const played = game({ queue: 'T' }).play('!');
    expect([played.event('dropped'), played.event('locked').points, played.view.score]).toEqual([
      { type: 'dropped', hard: true, rows: 22, points: 111 },
      11,
      122,
    ]);
  });

  test.each([1, 2, 3, 4, 5])(
    '%i rows pay 3L + B each, 2L(n - 1) + B more for several, and 500L + B for an empty well',
    (n) => {
      const played = game({
        level: 7,
        showNext: false,
        shapes: 'easy',
        queue: 'f',
        board: Array(n).fill('#########.'),
      });
      const [L, B] = [7, 2];
      const expected = n * (3 * L + B) + (n > 1 ? 2 * L * (n - 1) + B : 0) + (n === 5 ? 500 * L + B : 0);
      expect(played.play('r>>>>>!').event('cleared').points).toBe(expected);
    },
  );

  test.each([
    [{}, '', 1],
    [{ showNext: false }, '', 2],
    [{ showShadow: true }, '', 0],
    [{ initialHeight: 6 }, '', 7],
    [{ initialHeight: 6, hidden: true }, '', 10],
    [{ showNext: false }, 'nn', 1],
    [{}, 'ss', 0],
    [{}, 'n', 1],
    [{}, 'n!', 2],
    [{}, 'ss!', 1],
  ])('with %j and the keys "%s" the bonus is %i', (options, keys, bonus) => {
    const played = game({ ...options, queue: 'TT' }).play(keys);
    expect(played.view.bonus).toBe(bonus);
    expect(played.play('!').event('locked').points).toBe(5 * 2 + bonus);
  });
});

describe('aids and starting rows', () => {
  test('Next shows one piece and Shadow the landing, each only while it is on', () => {
    const played = game({ queue: 'OIT' });
    expect(played.view).toMatchObject({ next: ['I'], shadow: null, hold: null });
    const shadow = [
      { x: 4, y: 22 },
      { x: 5, y: 22 },
      { x: 4, y: 23 },
      { x: 5, y: 23 },
    ];
    expect(played.play('ns').view).toMatchObject({ next: [], shadow });
    expect(played.events).toEqual([
      { type: 'toggled', aid: 'next', on: false },
      { type: 'toggled', aid: 'shadow', on: true },
    ]);
  });

  test('each starting row has 3 to 5 blocks, and a narrow one keeps a gap', () => {
    const blocks = (options) =>
      [0, 1, 2].flatMap((seed) => game(options, seed).stack.map((row) => row.replaceAll('.', '')));
    expect(blocks({ initialHeight: 12 })).toHaveLength(36);
    expect(new Set(blocks({ initialHeight: 12 }))).toEqual(new Set(['###', '####', '#####']));
    expect(new Set(blocks({ initialHeight: 12, width: 4 }))).toEqual(new Set(['###']));
  });

  const hidden = { initialHeight: 12, hidden: true, showShadow: true, queue: 'I' };

  test('hidden blocks are solid, absent from the view and its shadow, and shown at the end', () => {
    const [played, open] = [game(hidden), game({ ...hidden, hidden: false })];
    expect([played.stack, played.view.shadow[0].y]).toEqual([[], 23]);
    expect(played.play('!').event('locked').cells).toEqual(open.play('!').event('locked').cells);
    while (!played.view.over) for (const each of [played, open]) each.play('!');
    expect(played.stack).toEqual(open.stack);
  });

  test('a key that bumps into a hidden block is listed, accepted, and moves nothing', () => {
    const played = game(hidden).play('v'.repeat(30));
    const { state } = played;
    expect(played.view.piece.y).toBeLessThan(20);
    expect(tetromino.legalActions(state)).toContainEqual({ type: 'softDrop' });
    expect(played.play('v').state).toBe(state);
  });

  test('among hidden blocks, place plays its path as far as it goes and then drops', () => {
    const played = game(hidden);
    const flat = placements(played.view).find(({ x, rotation }) => x === 1 && rotation === 0);
    expect(flat.y).toBe(23);
    expect(played.play(flat).view).toEqual(game(hidden).play('<<<!').view);
  });
});

describe('the end', () => {
  const tower = (row, height) => Array(height).fill(row);

  test('the game ends when a new piece overlaps the stack', () => {
    const played = game({ queue: 'OO', board: tower('....#.....', 22) }).play('!');
    expect([played.view.over, played.view.piece, played.event('gameOver').cause]).toEqual([
      true,
      null,
      'entry-blocked',
    ]);
    expect([played.refusal('<'), tetromino.legalActions(played.state), played.play(5).events]).toEqual([
      'game-over',
      [],
      [],
    ]);
  });

  test('a cell above the well ends it, unless a clear brings it down', () => {
    const stranded = game({ queue: 'I', board: tower('#.........', 21) }).play('r<<<<!');
    expect([stranded.event('gameOver').cause, stranded.view.above]).toEqual(['top-out', ['I.........']]);
    const board = ['.#########', ...tower('#.........', 21)];
    expect(game({ queue: 'II', board, rules: { entry: { y: -1, fall: false } } }).play('r<<<<!').view.over).toBe(false);
  });
});

test('the text shows the well, the piece, its shadow and the figures', () => {
  const played = game({ width: 6, height: 5, queue: 'ITO', board: ['##..S.'], showShadow: true }).play('r');
  expect(tetromino.render(played.view).split('\n')).toEqual([
    '   @',
    '|..@...| Score 0',
    '|..@...| Level 5',
    '|..@...| Lines 0',
    '|..:...| Value 2',
    '|##:.S.| Next  T',
    '+------+',
  ]);
});

test('random soon tops out', () => {
  expect(game().hand(random, 200).length).toBeLessThan(60);
});
