import { bcts, placements, tetromino } from '@stepcade/tetromino';
import { describe, expect, test } from 'vitest';
import { game as anyGame } from '../play.fixture';

const game = (options, seed) => anyGame({ preset: 'guideline', ...options }, seed);
const cells = (played) => played.view.piece.cells.map(({ x, y }) => `${x},${y}`).join(' ');
const down = (rows) => 'v'.repeat(rows);
const rest = (played) => {
  while (!played.refusal('v')) played.play('v');
  return played;
};
const WELL = '#########.';
const BALLAST = '#.#.#.#.#.';
const UPRIGHT_I = 'r>>>>!';

describe('pieces', () => {
  test.each([
    ['I', '3,0 4,0 5,0 6,0'],
    ['O', '4,-1 5,-1 4,0 5,0'],
    ['T', '4,-1 3,0 4,0 5,0'],
    ['L', '5,-1 3,0 4,0 5,0'],
    ['J', '3,-1 3,0 4,0 5,0'],
    ['S', '4,-1 5,-1 3,0 4,0'],
    ['Z', '3,-1 4,-1 4,0 5,0'],
  ])('%s enters flat side down, falls a row, and can turn at once', (queue, expected) =>
    expect([cells(game({ queue })), cells(game({ queue }).play('rrrr'))]).toEqual([expected, expected]),
  );

  test('every bag holds all seven, and five are shown', () => {
    const views = game({ rules: { hold: false } }, 5).hand(bcts, 140);
    const pieces = views.map(({ piece }) => piece.shape);
    for (let at = 0; at < 140; at += 7)
      expect(
        pieces
          .slice(at, at + 7)
          .sort()
          .join(''),
      ).toBe('IJLOSTZ');
    expect(views[3].next).toEqual(pieces.slice(4, 9));
  });

  test('hold works once a piece, and never lists a piece that is not shown', () => {
    const played = game({ queue: 'TIOS' }).play('h');
    expect([played.view.piece.shape, played.view.hold, played.refusal('h')]).toEqual(['I', 'T', 'already-held']);
    expect(played.play('!h').view).toMatchObject({ piece: { shape: 'T', y: 0 }, hold: 'O', canHold: false });
    const blind = game({ queue: 'TI', showNext: false });
    expect([
      placements(blind.view).length,
      blind.refusal({ type: 'place', x: 4, y: 19, rotation: 0, hold: true }),
    ]).toEqual([34, 'unreachable']);
    expect(placements(game({ queue: 'TI' }).view)).toHaveLength(34 + 17);
  });

  test('an I takes its fourth kick, to stand in column 3 on the floor', () => {
    const played = game({ queue: 'I', board: ['...#.##...', ...Array(4).fill('..........')] }).play(`l${down(16)}r`);
    expect(cells(played)).toBe('3,16 4,16 5,16 6,16');
    expect([cells(played.play('r')), played.event('rotated').kick]).toEqual(['3,16 3,17 3,18 3,19', { x: -2, y: 1 }]);
  });
});

describe('gravity and locking', () => {
  test.each([
    [1, 61, 1],
    [10, 4, 1],
    [14, 1, 1],
    [16, 1, 3],
    [19, 1, 19],
    [40, 1, 19],
  ])('at level %i the first fall comes after %i ticks, by %i', (level, ticks, rows) => {
    const played = game({ level });
    if (ticks > 1) expect(played.play(ticks - 1).events).toEqual([]);
    expect(played.play(1).events).toEqual([{ type: 'fell', rows }]);
  });

  test('a resting piece locks after 30 ticks', () => {
    const played = rest(game());
    expect([played.play(29).event('locked'), played.play(1).event('locked')?.type]).toEqual([undefined, 'locked']);
  });

  test.each(['<>', 'rl'])('the keys %s restart the timer 15 times, and then it runs out', (keys) => {
    const played = rest(game({ level: 20, queue: 'T' }));
    let presses = 0;
    while (!played.play(20).event('locked')) played.play(keys[presses++ % 2]);
    expect(presses).toBe(16);
  });

  test('the timer pauses in the air, and a new lowest row gives the restarts back', () => {
    const onLedge = () =>
      rest(game({ queue: 'O', board: Array(4).fill('..###.....') })).play(`${'<>'.repeat(8)}`, 25, '>');
    expect(rest(onLedge().play(40)).play(5).event('locked')).toBeDefined();
    expect(rest(onLedge()).play('>', 29).event('locked')).toBeUndefined();
  });
});

describe('scoring', () => {
  test.each([
    [1, 100],
    [2, 300],
    [3, 500],
    [4, 800],
  ])('%i rows pay %i times the level', (rows, points) => {
    const played = game({ level: 3, queue: 'I', board: [...Array(rows).fill(WELL), '.#.#.#.#.#'] }).play(UPRIGHT_I);
    expect(played.event('cleared')).toMatchObject({
      points: 3 * points,
      spin: null,
      combo: 0,
      backToBack: false,
      perfect: false,
    });
  });

  const slot = ['...#......', '###...####', '####.#####'];
  test('a T-spin double that is dropped no rows pays 1,200', () => {
    const played = rest(game({ queue: 'T', board: slot }).play('r')).play('r');
    const before = played.view.score;
    expect([played.play('!').view.score - before, played.event('cleared').spin]).toEqual([1200, 'full']);
  });

  test.each([
    [
      'a T-spin with no rows',
      slot.map((row) => row.replace(/^#/, '.')),
      { x: 4, y: 18, rotation: 2, spin: 'full' },
      400,
    ],
    ['a T-spin single', slot.with(1, '.##...####'), { x: 4, y: 18, rotation: 2, spin: 'full' }, 800],
    ['a mini with no rows', ['.########.'], { x: 0, y: 18, rotation: 1, spin: 'mini' }, 100],
    ['a mini single', ['.#########'], { x: 0, y: 18, rotation: 1, spin: 'mini' }, 200],
    ['the same cells by a drop', ['.#########'], { x: 0, y: 18, rotation: 1 }, 100],
    [
      'a triple by the long kick',
      ['##........', '#.........', '#.########', '#..#######', '#.########'],
      { x: 1, y: 18, rotation: 1, spin: 'full' },
      1600,
    ],
  ])('%s is listed and paid', (_name, board, fields, points) => {
    const played = game({ queue: 'T', board });
    const place = { type: 'place', ...fields };
    expect(placements(played.view)).toContainEqual(place);
    expect(played.play(place).view.score - played.event('dropped').points).toBe(points);
  });

  test('a kick of 1 by 2 makes a mini full, and any descent cancels a spin', () => {
    const rules = {
      kicks: [
        {
          cw: Array(4).fill([
            [0, 0],
            [-1, -2],
          ]),
        },
      ],
    };
    const board = ['..#.......', '..........', '..........', '.########.'];
    expect(game({ queue: 'T', board, rules }).play('r<<<<!').event('locked').spin).toBeNull();
    const { state } = game({ queue: 'T', board: board.slice(-1) }).play('r<<<<');
    const spinAfter = (lastMove) =>
      tetromino.step({ ...state, piece: { ...state.piece, y: 18, lowest: 18, lastMove } }, { type: 'hardDrop' })
        .events[1].spin;
    expect(['other', 'turn', 'kick'].map(spinAfter)).toEqual([null, 'mini', 'full']);
  });

  test('back to back pays half again, combos 50 each, and a perfect clear extra', () => {
    const played = game({ queue: 'IIOI', board: Array(12).fill(WELL) });
    const clear = (keys) => played.play(keys).event('cleared');
    expect([clear(UPRIGHT_I), clear(UPRIGHT_I)]).toMatchObject([
      { points: 800 },
      { points: 1250, backToBack: true, combo: 1 },
    ]);
    expect([clear('!'), clear(UPRIGHT_I), played.view.level]).toMatchObject([undefined, { points: 1200, combo: 0 }, 2]);
    expect(
      game({ queue: 'II', board: Array(8).fill(WELL) })
        .play(UPRIGHT_I, UPRIGHT_I)
        .event('cleared').points,
    ).toBe(1200 + 50 + 3200);
    expect(
      game({ queue: 'I', board: ['###....###'] })
        .play('!')
        .event('cleared'),
    ).toMatchObject({ points: 900, perfect: true });
    expect(
      game({ queue: 'I', board: Array(4).fill(WELL) })
        .play(UPRIGHT_I)
        .event('cleared').points,
    ).toBe(2800);
  });

  test('an ordinary clear breaks back to back', () => {
    const played = game({ queue: 'II', board: [...Array(5).fill(WELL), BALLAST.replace(/.$/, '#')] }).play(UPRIGHT_I);
    expect([played.view.backToBack, played.play(UPRIGHT_I).view.backToBack]).toEqual([true, false]);
  });

  test('drops pay 1 and 2 a row at any level, and only for new depth', () => {
    expect(game({ level: 9, queue: 'T' }).play(down(4), '!').view.score).toBe(4 + 2 * 15);
    const played = rest(game({ queue: 'T' }));
    for (let round = 0; round < 3; round++) rest(played.play('rl'));
    expect(played.view.score).toBe(19);
  });
});

describe('garbage and the end', () => {
  const garbage = (rows, hole = 0) => ({ type: 'garbage', rows, hole });

  test('garbage needs its option, is never listed, and lifts the piece only as far as it must', () => {
    expect(game().refusal(garbage(1))).toBe('not-in-rules');
    const played = game({ garbage: true, queue: 'O', board: ['T.........'] }).play(down(18), garbage(2, 9));
    expect([played.stack, played.view.piece.y, played.event('garbage').lifted]).toEqual([
      ['T.........', WELL, WELL],
      17,
      1,
    ]);
    expect(tetromino.legalActions(played.state).filter(({ type }) => type === 'garbage')).toEqual([]);
  });

  test('garbage ends the game only past the extra rows', () => {
    const played = game({ garbage: true, board: Array(20).fill('#.........') }).play(garbage(10, 5));
    expect([played.view.over, played.play(garbage(11)).event('gameOver').cause]).toEqual([false, 'garbage']);
  });

  test('under other rules it ends the game once the stack is higher than the well', () => {
    const played = game({ garbage: true, rules: { topOut: 'afterClear' } }).play(garbage(20));
    expect(played.view.over).toBe(false);
    expect(played.play(garbage(1)).view.over).toBe(true);
  });

  test('garbage that would lift the piece through the ceiling ends the game', () => {
    const low = { garbage: true, queue: 'O', rules: { extraRows: 2 } };
    expect(game(low).play(garbage(20)).view.over).toBe(false);
    expect(game(low).play(garbage(21)).event('gameOver').cause).toBe('garbage');
  });

  test('garbage cancels a spin only if it lifts the piece', () => {
    const turned = () => game({ garbage: true, queue: 'T' }).play('r');
    expect(turned().play(garbage(1)).view.piece.lastMove).toBe('turn');
    expect(turned().play(garbage(19)).view.piece.lastMove).toBe('other');
  });

  test('a hole outside the well is refused, with the columns that there are', () => {
    expect(() => game({ garbage: true }).play(garbage(1, 10))).toRefuse('invalid-action', 'hole', /0 to 9, got 10/);
  });

  test('a piece may lock partly above the well but not wholly, and must be able to enter', () => {
    const after = (height, row, keys) =>
      game({ queue: 'OO', board: Array(height).fill(row) })
        .play(keys)
        .event('gameOver')?.cause;
    expect([after(19, '#.........', '<<<<!'), after(20, '#####.....', '<<<<!'), after(19, '....#.....', '!')]).toEqual([
      undefined,
      'top-out',
      'entry-blocked',
    ]);
  });
});

describe('research', () => {
  const research = (options) => anyGame({ preset: 'research', height: 4, ...options });

  test('there is no preview, gravity or tuck, and the score is the rows cleared', () => {
    const played = research({ queue: 'OI', board: ['##........', '..........', '....######'] });
    expect([played.view.next, played.play(9999).events, played.refusal('v'), placements(played.view).length]).toEqual([
      [],
      [],
      'not-in-rules',
      9,
    ]);
    expect(research({ queue: 'I', board: [WELL, WELL] }).play('r>>>>>!').view).toMatchObject({
      score: 2,
      lines: 2,
      over: false,
      value: null,
    });
  });

  test('a piece that ends partly above the well ends the game before any row clears', () => {
    expect(research({ queue: 'I', board: [WELL, '.#########'] }).play('r>>>>>!').view).toMatchObject({
      score: 0,
      over: true,
    });
  });
});

test("users' own shapes, kicks, gravity and scoring are JSON options", () => {
  const rules = {
    shapes: [{ letter: 'V', rows: ['#.', '##'], value: 7 }],
    kicks: [{ cw: Array(4).fill([[3, 0]]) }],
    gravity: { unit: 'ticksPerRow', levels: [2] },
    scoring: { hardDrop: 0 },
  };
  const played = game({ rules });
  expect([cells(played), cells(played.play('r')), cells(played.play('l', 4))]).toEqual([
    '4,0 4,1 5,1',
    '7,0 8,0 7,1',
    '4,2 4,3 5,3',
  ]);
  expect(played.play('!').view.score).toBe(7);
});
