import { tetromino } from '@stepcade/tetromino';
import { expect, test } from 'vitest';
import { tbpFor } from './protocol';

const move = (type, orientation, x, y, spin = 'none') => ({ location: { type, orientation, x, y }, spin });
const viewOf = (config) => tetromino.view(tetromino.init(1, config));

/** A game against a bot that makes these suggestions in turn, and sends noise between its messages. */
function host(config, suggestions) {
  const sent = [];
  const unread = [{ type: 'info', features: null }];
  const replies = {
    rules: () => ({ type: 'ready' }),
    suggest: () => ({ type: 'suggestion', moves: suggestions.shift() ?? [] }),
  };
  const channel = {
    send(message) {
      sent.push(message);
      if (message.type in replies) unread.push({ type: 'chat' }, null, replies[message.type]());
    },
    receive: async () => unread.shift(),
    async pause() {},
  };
  const game = {
    state: tetromino.init(1, { preset: 'guideline', garbage: true, ...config }),
    sent,
    types: () => sent.map(({ type }) => type).join(' '),
    step(action) {
      const step = tetromino.step(game.state, action);
      game.state = step.state;
      return step.events;
    },
    play: async () => game.step(await talk.choose(tetromino.view(game.state), tetromino.legalActions(game.state))),
    floor: (rows) => tetromino.view(game.state).board.slice(-rows),
  };
  const talk = tbpFor(tetromino.view(game.state))(channel, { thinkMs: 0 });
  return Object.assign(game, { end: talk.end });
}

test.each([
  ['I', 'north', 1, 0, ['IIII......']],
  ['I', 'south', 2, 0, ['IIII......']],
  ['I', 'east', 0, 2, ['I.........', 'I.........', 'I.........', 'I.........']],
  ['I', 'west', 0, 1, ['I.........', 'I.........', 'I.........', 'I.........']],
  ['O', 'north', 0, 0, ['OO........', 'OO........']],
  ['O', 'south', 1, 1, ['OO........', 'OO........']],
  ['T', 'south', 1, 1, ['TTT.......', '.T........']],
  ['J', 'east', 0, 1, ['JJ........', 'J.........', 'J.........']],
  ['L', 'north', 8, 0, ['.........L', '.......LLL']],
  ['S', 'north', 1, 0, ['.SS.......', 'SS........']],
  ['Z', 'west', 1, 1, ['.Z........', 'ZZ........', 'Z.........']],
])('%s facing %s at %i, %i fills these cells', async (letter, orientation, x, y, rows) => {
  const game = host({ queue: `${letter}TT` }, [[move(letter, orientation, x, y)]]);
  await game.play();
  expect(game.floor(rows.length)).toEqual(rows);
});

test('a start has the floor first, the piece in play first, and a bag that is never empty', async () => {
  const game = host({ board: ['#.........'] }, []);
  await game.play().catch(() => {});
  const { piece, next, bag } = tetromino.view(game.state);
  expect(game.sent[0]).toEqual({ type: 'rules', randomizer: 'seven_bag' });
  expect(game.sent[1]).toMatchObject({ hold: null, queue: [piece.shape, ...next], combo: 0, back_to_back: false });
  expect(game.sent[1].randomizer).toEqual({ type: 'seven_bag', bag_state: bag });
  expect(game.sent[1].board).toHaveLength(40);
  expect(game.sent[1].board[0]).toEqual(['G', ...Array(9).fill(null)]);

  const fresh = host({ rules: { previews: 6 } }, [[{}]]);
  await fresh.play().catch(() => {});
  expect(fresh.sent[1].randomizer.bag_state).toHaveLength(7);
});

test('another letter holds first, and an empty hold brings two new pieces', async () => {
  const game = host({ queue: 'TIOLJSZTIO' }, [
    [move('I', 'north', 1, 0)],
    [move('T', 'north', 8, 0)],
    [move('L', 'north', 5, 0)],
  ]);
  for (let piece = 0; piece < 3; piece++) await game.play();
  expect(game.types()).toBe('rules start suggest play new_piece new_piece suggest play new_piece suggest play');
  expect(game.sent.flatMap(({ piece }) => piece ?? []).join('')).toBe('ZTI');
  expect(tetromino.view(game.state).hold).toBe('O');
});

test('a clear needs no new start, but garbage does, and so does a new game', async () => {
  const flat = [move('I', 'north', 1, 0), move('I', 'north', 1, 2)];
  const game = host({ queue: 'IIIIIIIIII', board: ['....######'] }, [flat, flat, flat]);
  await game.play();
  await game.play();
  game.step({ type: 'garbage', rows: 1, hole: 9 });
  await game.play();
  game.end(0);
  expect(game.types()).toBe('rules start suggest play new_piece suggest play stop start suggest play stop');
});

test('the first valid move is played, and only that one is sent back', async () => {
  const valid = move('O', 'north', 4, 0);
  const game = host({ queue: 'OO' }, [['junk', move('O', 'north', 4, 5), move('T', 'north', 4, 0), valid]]);
  await game.play();
  expect(game.sent.at(-1)).toEqual({ type: 'play', move: valid });
});

test('a spin is played where there is one, and a false claim of one is passed over', async () => {
  const board = ['##........', '#...######', '##.#######'];
  const spun = host({ queue: 'TT', board }, [[move('T', 'south', 2, 1, 'full')]]);
  expect(await spun.play()).toContainEqual(expect.objectContaining({ type: 'cleared', spin: 'full' }));
  const boastful = host({ queue: 'II', board: ['....######'] }, [[move('I', 'north', 1, 0, 'full')]]);
  expect(await boastful.play()).toContainEqual(expect.objectContaining({ type: 'cleared' }));
});

test('a bot with nothing to suggest yet is asked again', async () => {
  const game = host({ queue: 'OO' }, [[], [move('O', 'north', 0, 0)]]);
  await game.play();
  expect(game.types()).toBe('rules start suggest suggest play');
});

test('a bot with no valid move forfeits', async () => {
  await expect(host({ queue: 'OO' }, [[move('O', 'north', 0, 9)]]).play()).rejects.toThrow(
    /no move that can be played/,
  );
});

test('a bot that refuses the rules forfeits with its reason', async () => {
  const unread = [{ type: 'info' }, { type: 'error', reason: 'unsupported_rules' }];
  const talk = tbpFor(viewOf({}))({ send() {}, receive: async () => unread.shift() }, { thinkMs: 0 });
  await expect(talk.choose(viewOf({}), [])).rejects.toThrow(/refused to play: "unsupported_rules"/);
});

test('other wells and other shapes are refused', () => {
  expect(() => tbpFor(viewOf({ width: 9 }))).toThrow(/this is 9 by/);
  expect(() => tbpFor(viewOf({ shapes: 'easy' }))).toThrow(/seven usual shapes/);
});
