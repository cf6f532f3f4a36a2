// What each key reports, and when it is legal.
import { deserialize, serialize } from '@stepcade/core';
import { pathTo, perft, placements, tetromino } from '@stepcade/tetromino';
import { expect, test } from 'vitest';
import { game, KEYS } from '../play.fixture';

const legalKeys = ({ state }) =>
  [...'<>rlv']
    .filter((key) => tetromino.legalActions(state).some((action) => serialize(action) === serialize(KEYS[key])))
    .join('');

test('each key says what it did', () => {
  const turned = (direction, x = 0, y = 0) => ({ type: 'rotated', direction, kick: { x, y } });
  const down = (points) => ({ type: 'dropped', hard: false, rows: 1, points });
  expect(game({ queue: 'T' }).play('<>rlvns').events).toEqual([
    { type: 'moved', direction: 'left' },
    { type: 'moved', direction: 'right' },
    turned('cw'),
    turned('ccw'),
    down(0),
    { type: 'toggled', aid: 'next', on: false },
    { type: 'toggled', aid: 'shadow', on: true },
  ]);
  expect(game({ preset: 'guideline', queue: 'T' }).play('r<<<<').play('lv').events).toEqual([
    turned('ccw', 1),
    down(1),
  ]);
  const lifted = Array(4).fill([[0, 1]]);
  expect(game({ queue: 'T', rules: { kicks: [{ cw: lifted }] } }).play('r').events).toEqual([turned('cw', 0, -1)]);
});

test('a key is not legal against a wall, nor a turn that does not fit', () => {
  const upright = () => game({ queue: 'I' }).play('r');
  expect([upright().play('<<<<'), upright().play('>>>>>'), upright().play('>>>>')].map(legalKeys)).toEqual([
    '>v',
    '<v',
    '<>rv',
  ]);
});

test('a turn into a hidden block is accepted and does nothing, where one into a seen block is rejected', () => {
  const [hidden, seen] = [true, false].map((isHidden) => {
    const played = game({ queue: 'I', width: 4, height: 8, initialHeight: 4, hidden: isHidden });
    return played.play('vvv');
  });
  expect([seen.refusal('r'), hidden.play('r').events, hidden.view.piece.rotation]).toEqual(['blocked', [], 0]);
  expect(hidden.view.board.join('')).toBe('.'.repeat(32));
  expect(deserialize(tetromino, serialize(hidden.state))).toEqual(hidden.state);
});

test('without a preview, only the shadow can be toggled', () => {
  const played = game({ preset: 'research' });
  expect(['n', 's'].map((key) => played.refusal(key))).toEqual(['not-in-rules', undefined]);
});

test("garbage is the host's, and every key the player's", () => {
  expect([{ type: 'garbage', rows: 1, hole: 0 }, KEYS.v].map((action) => tetromino.isPlayerAction(action))).toEqual([
    false,
    true,
  ]);
});

test('a piece cannot be placed beyond a tower that reaches the ceiling, nor in a rotation that it lacks', () => {
  const played = game({ queue: 'O', height: 4, board: Array(4).fill('..#.......'), rules: { extraRows: 0 } });
  const at = (x, rotation = 0) => ({ type: 'place', x, y: 2, rotation });
  expect([at(3), at(0), at(3, 1)].map((place) => played.refusal(place))).toEqual([
    undefined,
    'unreachable',
    'unreachable',
  ]);
  expect(pathTo(played.view, at(0))).toBeNull();
});

test('a placement that is a T-spin scores as one, and so does its path, and both start a back-to-back', () => {
  const puzzle = () => game({ preset: 'guideline', queue: 'T', board: ['####......', '###...####', '####.#####'] });
  const spin = placements(puzzle().view).find((place) => place.spin === 'full' && place.rotation === 2);
  for (const played of [puzzle().play(spin), puzzle().play(pathTo(puzzle().view, spin))]) {
    expect([played.event('cleared'), played.view.backToBack]).toMatchObject([{ spin: 'full', points: 1200 }, true]);
  }
});

test('cells above the well count for placements, and a game that is over has none', () => {
  const tower = game({ preset: 'guideline', queue: 'O', height: 4, board: Array(6).fill('#.........') });
  expect(placements(tower.view).filter(({ x, hold }) => x === 0 && !hold)).toEqual([]);
  const { view } = tower.play(216_000);
  expect([placements(view), view.canHold]).toEqual([[], false]);
});

test('perft counts nothing after a piece that cannot enter', () => {
  expect(perft('OO', Array(22).fill('.#########'))).toBe(0);
});
