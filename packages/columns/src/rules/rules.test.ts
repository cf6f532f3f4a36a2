import { columns } from '@stepcade/columns';
import { describe, expect, test } from 'vitest';
import { at, game, stackOf, tower } from '../play.fixture';

describe('the piece', () => {
  test('it enters in column 2 with its bottom block in the top row, and rotating takes that block to the top', () => {
    const played = game({ queue: ['123', '1EE'] });
    expect(played.view).toMatchObject({ width: 6, height: 13, piece: { blocks: '123', x: 2, y: 0 }, next: '1EE' });
    expect(played.play('r').view.piece.blocks).toBe('312');
    expect(stackOf(played.play(at(5, 4)))).toBe('.....2/.....3/.....1');
  });

  test('walls and stacks stop it, and a column behind a full one cannot be reached', () => {
    const played = game({ board: tower('....#.', 13) });
    expect([played.play('>').refusal('>'), played.play('<<<').refusal('<')]).toEqual(['blocked', 'blocked']);
    expect([-1, 3, 4, 5, 6].map((column) => played.refusal(at(column)))).toEqual([
      'unreachable',
      undefined,
      'unreachable',
      'unreachable',
      'unreachable',
    ]);
  });

  test.each([40, 34, 29, 25, 21, 18, 15, 13, 11, 9, 8, 7, 6, 5, 4, 4].map((ticks, index) => [index + 1, ticks]))(
    'level %i falls a row in %i ticks',
    (level, ticks) => {
      const played = game({ level });
      expect([played.play(ticks - 1).view.piece.y, played.play(1).view.piece.y]).toEqual([0, 1]);
    },
  );

  test('a drop cannot be controlled until it touches, and then the fall timer starts again', () => {
    const played = game({ queue: ['123'] }).play(39, '!', 11);
    expect(['<', 'r', '!', at(2)].map(played.refusal, played)).toEqual(Array(4).fill('dropping'));
    expect(columns.legalActions(played.state)).toEqual([{ type: 'tick' }]);
    expect(played.play(1).events).toEqual([{ type: 'fell', rows: 1 }, { type: 'touched' }]);
    expect(stackOf(played.play('<', 39))).toBe('');
    expect(played.play(1).event('locked')).toEqual({ type: 'locked', blocks: '123', x: 1, y: 12 });
  });

  test('each key says what it did', () => {
    expect(game({ queue: ['123'] }).play('<r!').events).toEqual([
      { type: 'moved', direction: 'left' },
      { type: 'rotated', blocks: '312' },
      { type: 'dropped' },
    ]);
  });

  test.each([
    [0, 'right', [0, 1]],
    [1, 'left', [0, 1]],
  ])(
    'from column %i, shut in by a full one, it can go %s, and land every way in reach',
    (entryColumn, direction, reach) => {
      const { state } = game({ board: tower('..#...', 13), entryColumn });
      expect(columns.legalActions(state)).toEqual([
        { type: 'move', direction },
        ...['rotate', 'drop', 'tick'].map((type) => ({ type })),
        ...reach.flatMap((column) => [0, 1, 2].map((turns) => at(column, turns))),
      ]);
    },
  );

  test('a landing tells of each wave, what fell in it, and the next piece', () => {
    const { events } = game({ board: ['3.....', '21....', '1212..'], queue: ['MMM', '789'] }).play(at(3));
    const [locked, magic] = events;
    expect([locked.type, events.at(-1)]).toEqual(['locked', { type: 'entered', blocks: '789' }]);
    expect(magic).toMatchObject({ chain: 0, magic: true, points: 3, matches: [] });
    expect(magic.falls).toEqual([
      { x: 0, from: 10, to: 11, kind: 3 },
      { x: 1, from: 11, to: 12, kind: 1 },
    ]);
    expect(
      game({ queue: ['111'] })
        .play(at(0))
        .event('cleared').magic,
    ).toBe(false);
  });

  test('drop lands a resting piece at once', () => {
    expect(stackOf(game({ queue: ['123'] }).play('!', 12, '!'))).toBe('..1.../..2.../..3...');
  });
});

test.each([
  ['evil blocks never match', 'EEE...', '123', 5, 0, 0, '.....1/.....2/EEE..3'],
  ['magic removes the kind that it lands on, evil included', 'E1E2E.', 'MMM', 0, 3, 3, '.1.2..'],
  ['magic on the floor does nothing', 'E1E2E.', 'MMM', 5, 0, 0, 'E1E2E.'],
  ["magic's blocks are the first wave", '.2..../212...', 'MMM', 1, 3, 3, '.1....'],
  ['a chain after magic adds 2', '.2..../2121..', 'MMM', 3, 5, 7, ''],
  ['two rows go in one wave', '22..../11....', '321', 2, 6, 9, '..3...'],
  ['a second wave adds 2', '2...../11.22.', '321', 2, 6, 8, '2.3...'],
  ["a puzzle's matches wait for the first landing", '111...', 'MMM', 5, 3, 3, ''],
])('%s', (_name, board, piece, column, removed, score, after) => {
  const played = game({ board: board.split('/'), queue: [piece] });
  expect(stackOf(played)).toBe(board);
  expect([played.play(at(column)).view.removed, played.view.score, stackOf(played)]).toEqual([removed, score, after]);
});

test('each 100 blocks bring a level', () => {
  const played = game({ level: 3, kinds: 1, evilPerMille: 0, magicPerMille: 0 }).play(Array(33).fill(at(0)));
  expect([played.view.level, played.play(at(0)).event('levelUp')]).toEqual([3, { type: 'levelUp', level: 4 }]);
});

test('blocks above the top take part, and end the game only if they stay there', () => {
  const land = (piece, row, height, column) => game({ board: tower(row, height), queue: [piece] }).play(at(column));
  expect(
    land('111', '#.....', 12, 0)
      .event('cleared')
      .cleared.map(({ y }) => y),
  ).toEqual([-2, -1, 0]);
  expect(land('111', '#.....', 12, 0).view.over).toBe(false);
  expect(land('123', '#.....', 10, 0).view.over).toBe(false);
  expect(land('123', '#.....', 11, 0).view).toMatchObject({ over: true, above: ['1.....'], piece: null, next: null });
  expect(land('123', '#.....', 11, 0).event('gameOver').cause).toBe('top-out');
  expect(land('123', '..#...', 9, 2).view.over).toBe(false);
  const blocked = land('123', '..#...', 10, 2);
  expect([blocked.event('gameOver').cause, blocked.refusal('r')]).toEqual(['entry-blocked', 'game-over']);
});

test('the text shows the board, the piece and the figures', () => {
  expect(columns.render(game({ height: 3, board: ['1E...2'], queue: ['123', 'MMM'] }).view).split('\n')).toEqual([
    '   1',
    '   2',
    '|..3...| Score   0',
    '|......| Level   1',
    '|1E...2| Removed 0',
    '+------+ Next    MMM',
  ]);
});
