// The functions whose arguments a program may well take from a file or a request.
import { createScoreTable, parseScoreTable, rankEntrants, rateEntrants } from '@stepcade/arena';
import { dealBoard, findSwaps } from '@stepcade/columns';
import { serialize } from '@stepcade/core';
import { createTextPack, resolveEncounter, textOf } from '@stepcade/fantasy-land';
import { createGrid, findPath, flowField, hunter, look, maze } from '@stepcade/maze';
import { createSession, rebind } from '@stepcade/runtime';
import { keyMap } from '@stepcade/tetromino';
import { versus } from '@stepcade/tetromino/versus';
import { expect } from 'vitest';
import { ONLINE_MATCH } from './answers/session';
import { goldenAnswers } from './files';
import { fuzz } from './fuzz.fixture';

/** `serialize` refuses NaN, Infinity and undefined. */
const isPlainJson = (value) => () => serialize(value);

const marsh = createGrid({ width: 4, height: 3, diagonal: true, cost: (x, y) => (x + 2 * y + 1) % 5 });
const corner = { x: 0, y: 0 };
const goal = { x: 3, y: 2 };

const level = { holes: [8], fixed: [9], wild: [7], colours: { 11: 1 }, directions: ['horizontal'], minimum: 3 };
const shape = [
  [8, 0, 0, 0],
  [0, 7, 0, 11],
  [0, 0, 9, 0],
];

const results = goldenAnswers('matches');
const messages = goldenAnswers('session');

function playerWhoHears(message, from) {
  const session = createSession(versus, { ...ONLINE_MATCH, player: '1', send() {} });
  session.frame(0);
  session.receive(JSON.stringify(message), from);
  session.frame(200);
}

fuzz([
  [
    'the shape of a grid',
    { width: 3, height: 2, diagonal: true, wrap: true },
    (input) => {
      const grid = createGrid(input);
      return () => expect(findPath(grid, corner, corner).cost).toBe(0);
    },
  ],
  [
    'a change of cost',
    [1, 0, 200],
    (input) => {
      const grid = createGrid({ width: 3, height: 2 });
      grid.setCost(input?.[0], input?.[1], input?.[2]);
      return () => expect(grid.costAt(input[0], input[1])).toBe(input[2]);
    },
  ],
  ['the ends of a path', [corner, goal], (input) => isPlainJson(findPath(marsh, input?.[0], input?.[1]))],
  [
    'the targets of a flow field, and a tile in it',
    [[corner, goal], { x: 1, y: 2 }],
    (input) => {
      const field = flowField(marsh, input?.[0]);
      return isPlainJson([field.costFrom(input?.[1]), field.next(input?.[1])]);
    },
  ],
  [
    'a scene on a grid',
    { eater: { ...goal, direction: 'upLeft' }, monsters: [{ ...corner, direction: null }], arcadeQuirk: true },
    (input, random) => {
      const sight = look({ ...input, grid: marsh }, 0);
      return () => sight.exits.length > 0 && serialize(hunter(sight, null, random));
    },
  ],
  [
    'a level to deal',
    [shape, [1, 2, 3, 4], level],
    (input, random) => {
      const board = dealBoard(input?.[0], input?.[1], random, input?.[2]);
      return () => expect(findSwaps(board, input[2])).not.toEqual([]);
    },
  ],
  [
    'a duel and its rules',
    [
      {
        attacker: { resistance: 10, experience: 3, items: ['siren-song', 'vines'] },
        defender: { resistance: 10, experience: 0, items: ['wax-plugs'] },
        use: ['siren-song', 'vines'],
      },
      { strengths: { vines: 3 } },
    ],
    (input) => isPlainJson(resolveEncounter(input?.[0], input?.[1])),
  ],
  [
    'a pack of texts',
    { 'screen.goodbye': ['Bye, ~.', null], 'reason.name-banned': 'No.' },
    (input) => {
      const pack = createTextPack(input);
      return () => expect(textOf(pack, 'screen.goodbye', { variant: 1, name: 'Ann' })).toBeTypeOf('string');
    },
  ],
  ['a choice of keys', { [Object.keys(keyMap)[0]]: ['a', 'ArrowUp'] }, (input) => isPlainJson(rebind(keyMap, input))],
  [
    'the rules of a score table',
    { name: 'Race', seed: 1, size: 3, actions: ['steer', { type: 'tick' }], goal: { score: 5 }, rankBy: 'time' },
    (input) => {
      const table = createScoreTable(maze, input);
      return () => expect(parseScoreTable(maze, serialize(table))).toEqual(table);
    },
  ],
  [
    'the results of matches',
    results.filter(({ scores }) => scores).slice(0, 6),
    (input) => isPlainJson(rateEntrants(input)),
  ],
  ['the results of games', results.filter(({ entrant }) => entrant), (input) => isPlainJson(rankEntrants(input))],
  [
    "a spectator's request",
    messages.find(({ from }) => from === null).message,
    (input) => () => playerWhoHears(input, null),
  ],
]);
