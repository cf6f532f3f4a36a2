import { runTournament } from '@stepcade/arena';
import { columns, demo, greedy, random } from '@stepcade/columns';
import { deserialize, openStream, seedKey } from '@stepcade/core';
import { laws, playthroughs } from '@stepcade/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { driver } from '../../dev/src/driver.mjs';
import { drawPiece } from './pieces';

const KEYS = {
  '<': { type: 'move', direction: 'left' },
  '>': { type: 'move', direction: 'right' },
  r: { type: 'rotate' },
  '!': { type: 'drop' },
};
const game = driver(columns, KEYS);
const at = (column, turns = 0) => ({ type: 'place', column, turns });
const stackOf = ({ view }) => view.board.filter((row) => /[^.]/.test(row)).join('/');
const tower = (row, height) => Array.from({ length: height }, (_, y) => row.replaceAll('#', '6789'[y % 4]));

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
    expect(played.play(1).event('landed')).toEqual({ type: 'landed', blocks: '123', x: 1, y: 12 });
  });

  test('drop lands a resting piece at once', () => {
    expect(stackOf(game({ queue: ['123'] }).play('!', 12, '!'))).toBe('..1.../..2.../..3...');
  });

  test('of 100,000 pieces 2% are evil and 1% magic, and kinds and places are even', () => {
    const stream = openStream(seedKey(1), 'pieces');
    const pieces = Array.from({ length: 100_000 }, () => drawPiece(stream, columns.parseConfig(undefined)));
    const odds = [
      [/^MMM$/, 0.01],
      [/E/, 0.02],
      [/^\dEE$/, 0.02 / 3],
      [/^E\dE$/, 0.02 / 3],
      [/^EE\d$/, 0.02 / 3],
      [/^(\d)\1\1$/, 0.97 / 25],
      [/^\d\d5$/, 0.97 / 5],
      [/^1\d\d$/, 0.97 / 5],
    ];
    for (const [pattern, p] of odds) {
      const count = pieces.filter((blocks) => pattern.test(blocks)).length;
      expect(Math.abs(count - p * 100_000), `${pattern}`).toBeLessThan(3.5 * Math.sqrt(100_000 * p * (1 - p)));
    }
    const played = game({ queue: ['999'] }, 1);
    expect([played.view.next, played.play(at(0)).view.next]).toEqual(pieces.slice(0, 2));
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

const play = {
  configs: [
    {},
    { level: 15, kinds: 3, evilPerMille: 200, magicPerMille: 200 },
    { width: 3, height: 5, pieceLength: 4, minimum: 2, dropTicksPerRow: 3 },
  ],
  bots: [greedy],
};
const events = [
  'entered',
  'moved',
  'rotated',
  'dropped',
  'fell',
  'touched',
  'landed',
  'cleared',
  'levelUp',
  'gameOver',
];
const disguise = (state) => ({ ...state, drawn: state.drawn + 5 });
for (const law of laws(columns, { ...play, events, disguise, runs: 20 })) test(law.name, law.check);

test('a renderer that follows only the events shows the right board and score', () => {
  fc.assert(
    fc.property(playthroughs(columns, play), ({ seed, config, actions }) => {
      const played = game(config, seed).play(actions);
      const shown = new Map();
      let score = 0;
      for (const { type, blocks, x, y, cleared, falls, points } of played.events) {
        if (type === 'landed' && blocks[0] !== 'M')
          for (const [up, mark] of [...blocks].reverse().entries()) shown.set(`${x},${y - up}`, mark);
        if (type !== 'cleared') continue;
        score += points;
        for (const block of cleared) shown.delete(`${block.x},${block.y}`);
        for (const fall of falls)
          shown.set(`${fall.x},${fall.to}`, fall.kind === 10 ? 'E' : `${fall.kind}`).delete(`${fall.x},${fall.from}`);
      }
      const { board } = played.view;
      expect([board.map((row, y) => row.replace(/./g, (_, x) => shown.get(`${x},${y}`) ?? '.')), score]).toEqual([
        board,
        played.view.score,
      ]);
    }),
    { numRuns: 30 },
  );
});

describe('bots', () => {
  test('demo beats greedy, and greedy beats random, beyond doubt', () => {
    const entrants = Object.entries({ random, greedy, demo }).map(([name, bot]) => ({ name, bot }));
    const { standings } = runTournament(columns, { entrants, seeds: [...Array(24).keys()], maxActions: 50 });
    expect(standings.map(({ name }) => name)).toEqual(['demo', 'greedy', 'random']);
    for (const rank of [0, 1]) expect(standings[rank].interval[0]).toBeGreaterThan(standings[rank + 1].interval[1]);
  });

  test('demo spends magic on evil blocks rather than on as many regular ones', () => {
    const { state, view } = game({ board: ['1E1E1E'], queue: ['MMM', '789'] });
    expect(demo()(view, columns.legalActions(state)).column % 2).toBe(1);
  });
});

test.each([
  [{ board: ['12.'] }, 'board[0]', /6 columns in row 0, got 3/],
  [{ board: ['......', '12M...'] }, 'board[1]', /row 1, column 2, got "M"/],
  [{ board: Array(14).fill('......') }, 'board', /at most 13 rows/],
  [{ queue: ['123', '1MM'] }, 'queue[1]', /all M/],
  [{ queue: ['12'] }, 'queue[0]', /3 blocks/],
  [{ width: 257 }, 'width', /1 to 256/],
  [{ entryColumn: 6 }, 'entryColumn', /no such column/],
  [{ evilPerMille: 991 }, 'evilPerMille', /more than 1000/],
])('the options %j are refused', (options, path, message) => {
  expect(() => columns.init(0, options)).toRefuse('invalid-option', path, message);
});

test.each([
  [{ type: 'move' }, 'direction'],
  [at(0.5), 'column'],
  [at(0, -1), 'turns'],
  [{ type: 'hold' }, 'type'],
])('the action %j throws', (action, path) => {
  expect(() => columns.step(columns.init(0), action)).toRefuse('invalid-action', path);
});

const saved = columns.init(0);
const piece = (edit) => ({ piece: { ...saved.piece, ...edit } });
test.each([
  [{ stacks: [''] }, 'stacks'],
  [{ stacks: saved.stacks.with(0, 'E'.repeat(14)) }, 'stacks'],
  [{ stacks: saved.stacks.with(0, 'M') }, 'stacks[0]'],
  [{ queued: 1 }, 'queued'],
  [{ next: '12' }, 'next'],
  [piece({ blocks: 'M12' }), 'piece.blocks'],
  [piece({ x: 6 }), 'piece'],
  [piece({ y: 13 }), 'piece'],
  [piece({ y: 12, dropping: true }), 'piece.dropping'],
  [piece({ fall: 40 }), 'piece.fall'],
])('edited save %# is refused', (edit, path) => {
  expect(() => deserialize(columns, JSON.stringify({ ...saved, ...edit }))).toRefuse('invalid-state', path);
});
