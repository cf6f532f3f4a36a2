// The readers of saves, replays, score tables and file formats.
import { deflateSync } from 'node:zlib';
import { createScoreTable, parseScoreTable, submitScore } from '@stepcade/arena';
import { resolveCascade } from '@stepcade/columns';
import { deserialize, recordReplay, serialize, verifyReplay } from '@stepcade/core';
import {
  checkWorld,
  createDuel,
  drawMap,
  fantasyLand,
  generateWorld,
  parseBanList,
  parseCommand,
  parseDropFile,
  parseRobot,
} from '@stepcade/fantasy-land';
import { fromTiled, maze, parseMaze } from '@stepcade/maze';
import { fromTmx } from '@stepcade/maze/tmx';
import { createClient, createLiveGame, createRoom, createSession } from '@stepcade/runtime';
import { assertTournament } from '@stepcade/testing';
import { bcts, tetromino } from '@stepcade/tetromino';
import { fromFumen, toFumen } from '@stepcade/tetromino/fumen';
import { attackOf, game as match, versus } from '@stepcade/tetromino/versus';
import { expect, test } from 'vitest';
import { goldenAnswers, goldenFiles, readGolden } from './files';
import { fuzz } from './fuzz.fixture';
import { pig } from './pig';

/** Whatever a reader accepted must play on, draw and load again without any error. */
function playOn(engine, start, random) {
  return () => {
    const player = engine.schedule?.player;
    let state = start;
    for (let count = 0; count < 4; count++) {
      const legal = engine.legalActions(state, player);
      const action = legal.length > 0 ? random.pick(legal) : null;
      if (action) state = engine.step(state, action.type === 'tick' ? { type: 'tick', n: 90 } : action).state;
    }
    engine.render(engine.view(state, player));
    deserialize(engine, serialize(state));
  };
}

const world = generateWorld(1, { areas: 10 });

/** The first 25 actions, where the first checkpoint is. Its result is that of the whole game. */
const shortened = (replay) => ({
  ...replay,
  actions: replay.actions.slice(0, 25),
  checkpoints: replay.checkpoints.slice(0, 1),
});

const lines = (count) => Array.from({ length: count }, (_, at) => `${at}\r\n`).join('');
const tiled = {
  width: 2,
  height: 2,
  layers: [
    { data: [1, 2, 0, 0] },
    { layers: [{ encoding: 'base64', data: 'A'.repeat(22) }] },
    { objects: [{ name: 'monster', x: 1, y: 1 }] },
  ],
};

const deflated = deflateSync(new Uint32Array([1, 2, 0, 0])).toString('base64');
const tiledWithObjects = {
  width: 2,
  height: 2,
  tilewidth: 8,
  tileheight: 8,
  tilesets: [{ firstgid: 1, objectalignment: 'center', tileoffset: { x: 1, y: 1 }, tiles: { 2: { type: 'monster' } } }],
  layers: [
    { encoding: 'base64', compression: 'zlib', data: deflated, offsetx: 1 },
    {
      offsety: 8,
      objects: [
        { gid: 3, x: 4, y: 4, rotation: 90 },
        { name: 'monster', polygon: [{ x: 9, y: 1 }] },
      ],
    },
  ],
};
const tmx = `<map width="2" height="2" tilewidth="8" tileheight="8">
  <tileset firstgid="1"><tile id="2" type="monster"/></tileset>
  <layer><data encoding="base64" compression="zlib">${deflated}</data></layer>
  <group offsetx="1"><layer><data encoding="csv">0,0,2,0</data></layer></group>
  <objectgroup><object gid="3" x="8" y="16"/><object name="monster"><polygon points="0,9 4,9"/></object></objectgroup>
</map>`;

/** What seat 2 of an online match sends once it has placed a piece. */
function onlineReport() {
  let last = '';
  const pilot = { bot: match.bots.bcts, pace: 3 };
  const send = (text) => {
    last = text;
  };
  const two = createSession(versus, { seed: 1, player: '2', pilot, send });
  createSession(versus, { seed: 1, player: '1', send: (text) => two.receive(text, '1') }).frame(0);
  for (const now of [0, 100]) two.frame(now);
  return last;
}

/** Whatever a session is sent, it must play on. */
const receiving = (text) => () => {
  for (const player of ['1', undefined]) {
    const session = createSession(versus, { seed: 1, player, send() {} });
    session.receive(text, '2');
    for (const now of [0, 200]) session.frame(now);
    versus.render(session.getSnapshot().view);
  }
};

const firstTo = (side) => goldenAnswers('room').find(({ to }) => to === side).message;

/** Whatever a room is sent, its game must still verify. */
const requesting = (input) => () => {
  const room = createRoom(pig, { seed: 1 });
  room.connect('south', () => {});
  room.connect('north', () => {}).receive(JSON.stringify(input) ?? '');
  expect(verifyReplay(pig, room.replay()).ok).toBe(true);
};

/** A damaged pin may fail its assertion, but in no other way than that or a refusal. */
function assertPin(pinned) {
  try {
    assertTournament(tetromino, JSON.stringify(pinned) ?? '', { entrants: [{ name: 'bcts', bot: bcts }] });
  } catch (error) {
    if (error.constructor !== Error) throw error;
  }
}

const tileset = '<tileset objectalignment="topleft"><tileoffset x="1" y="1"/><tile id="2" type="monster"/></tileset>';
const withExternal = tmx.replace(/<tileset.*/, '<tileset firstgid="1" source="a.tsx"/>').replace('y="16"', 'y="8"');

function halfPlayed() {
  const game = createLiveGame(tetromino, { seed: 1 });
  game.dispatch({ type: 'hardDrop' });
  return game.replay();
}

const lap = (first) => {
  const steers = [first, 'left'].map((direction) => ({ type: 'steer', direction }));
  return recordReplay(maze, { seed: 1, actions: [...steers, { type: 'tick', n: 90 }] });
};
const raceRules = { onePerName: true, actions: ['steer'], rankBy: 'time', goal: { score: { atLeast: 1 } } };
const race = createScoreTable(maze, { name: 'Race', seed: 1, ...raceRules });
const leaderboard = submitScore(maze, race, { name: 'ANN', replay: lap('up'), data: { user: 7 } }).table;

const READERS = [
  ...goldenFiles('save').flatMap(([name, engine, text]) => {
    const save = JSON.parse(text);
    return [
      [name, save, (input, random) => playOn(engine, engine.parseState(input), random)],
      [`the options of ${name}`, save.config, (input, random) => playOn(engine, engine.init(1, input), random)],
    ];
  }),
  ...goldenFiles('replay').flatMap(([name, engine, text]) => {
    const replay = JSON.parse(text);
    const short = shortened(replay);
    const start = engine.init(replay.seed, replay.config);
    return [
      [name, short, (input) => () => verifyReplay(engine, input)],
      [
        `the actions of ${name}`,
        short.actions.slice(0, 8),
        (input) => void [input].flat().reduce((state, action) => engine.step(state, action).state, start),
      ],
    ];
  }),
  ...goldenFiles('scores').map(([name, engine, text]) => [
    name,
    JSON.parse(text),
    (input) => void parseScoreTable(engine, input),
  ]),
  [
    'a leaderboard with rules, loaded unverified',
    leaderboard,
    (input) => {
      const table = parseScoreTable(maze, input, { verify: false, onDamaged: () => {} });
      const next = submitScore(maze, table, { name: 'BO', replay: lap('down') }).table ?? table;
      return () => parseScoreTable(maze, serialize(next), { verify: false });
    },
  ],
  [
    'a clear and an attack table',
    [{ rows: [18, 19], spin: 'full', backToBack: true, combo: 2, perfect: false }, versus.parseConfig({}).attack],
    (input) => {
      const rows = attackOf(input?.[0], input?.[1]);
      return () => expect(Number.isInteger(rows)).toBe(true);
    },
  ],
  ['a save as text', serialize(maze.init(1)), (input, random) => playOn(maze, deserialize(maze, input), random)],
  [
    'a maze',
    '#####\n#P.o-G\n#. ##',
    (input, random) => playOn(maze, maze.init(1, { layout: parseMaze(input) }), random),
  ],
  ['a Tiled map', [tiled, { 1: 'P', 2: '.' }], (input) => void fromTiled(input?.[0], input?.[1])],
  [
    'a maze with a legend',
    ['█C·🍒\n█ x█', { '█': '#', C: 'P', '·': '.', '🍒': 'o', x: 'G' }],
    (input) => void parseMaze(input?.[0], input?.[1]),
  ],
  ...['101\n100', '1 0 10\n1 0 0', 'm[2][3] = {\n{1, 0, 10}, // top\n{1, 0, 0}};'].map((grid, index) => [
    `grid of numbers ${index + 1}`,
    grid,
    (input) => void parseMaze(input, { 0: ' ', 1: '#', 10: '.' }),
  ]),
  ['a Tiled map with objects', tiledWithObjects, (input) => void fromTiled(input, { 1: 'P', 2: '.' })],
  ['a TMX map', tmx, (input) => void fromTmx(input, { 1: 'P', 2: '.' })],
  [
    'a cascade',
    [
      [
        [1, 1, 1],
        [2, 0, 1],
      ],
      { minimum: 2, fragile: [2], hiddenRows: 1 },
    ],
    (input) => void resolveCascade(input?.[0], input?.[1]),
  ],
  [
    'a shaped cascade',
    { holes: [8], fixed: [9], wild: [7], colours: { 11: 1 }, slide: true, merge: true, falls: true, maxWaves: 9 },
    (input) =>
      void resolveCascade(
        [
          [1, 11, 7],
          [9, 8, 2],
          [0, 0, 0],
        ],
        input,
      ),
  ],
  [
    'a table of items',
    { items: { sword: { strength: 4, blockedBy: ['shield'], spent: false } } },
    (input) => void createDuel(input),
  ],
  [
    'a fumen',
    toFumen(tetromino.view(tetromino.init(1, { preset: 'guideline', initialHeight: 2 }))),
    (input) => void fromFumen(input),
  ],
  ["a peer's message", JSON.parse(onlineReport()), (input) => receiving(JSON.stringify(input))],
  ["a peer's message as text", onlineReport(), receiving],
  ['a request to a room', firstTo('room'), requesting],
  ["a room's answer", firstTo('client'), (input) => createClient({ send() {} }).receive(JSON.stringify(input) ?? '')],
  ['a pinned tournament', JSON.parse(readGolden('tetromino.pinned-1.json')), assertPin],
  ['an external tileset', tileset, (input) => void fromTmx(withExternal, { 1: 'P', 2: '.' }, { files: () => input })],
  [
    'joined blocks',
    { joined: { 11: { side: 'right', single: 1 }, 22: { side: 'left', single: 2 } }, boards: true },
    (input) =>
      void resolveCascade(
        [
          [11, 22],
          [0, 1],
        ],
        input,
      ),
  ],
  ['a replay to resume', halfPlayed(), (resume) => createLiveGame(tetromino, { resume }).replay],
  ['a world', world, (input) => () => checkWorld(input).length === 0 && drawMap(input)],
  ['a robot', 'Tim\nM\nS\nNo\nYes\n', (input) => void parseRobot(input)],
  ...['write Tim: Hello there', 'search for the siren song', 'go north'].map((line) => [
    `the command ${line}`,
    line,
    (input) => void parseCommand(input, fantasyLand.view(fantasyLand.init(1))),
  ]),
  ['a ban list', 'one\r\ntwo\r\n', (input) => void parseBanList(input)],
  ...['DOOR.SYS', 'DORINFO1.DEF', 'DOOR32.SYS'].map((name) => [
    name,
    lines(name === 'DOOR.SYS' ? 52 : 12),
    (input) => void parseDropFile(name, Buffer.from(input)),
  ]),
];

test('the undamaged replays play as far as they go, and the undamaged world is valid', () => {
  for (const [_name, engine, text] of goldenFiles('replay')) {
    expect(verifyReplay(engine, shortened(JSON.parse(text))).message).toMatch(/^The replay claims/);
  }
  expect(checkWorld(world)).toEqual([]);
});

fuzz(READERS);
