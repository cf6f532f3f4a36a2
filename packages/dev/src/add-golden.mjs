// Writes the golden files that are missing, and never touches one that is there: each is a promise to users.
import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createScoreTable, submitScore } from '../../../dist/arena.js';
import { columns, demo } from '../../../dist/columns.js';
import { createRecorder, openStream, seedKey, serialize } from '../../../dist/core.js';
import { duelist, fantasyLand } from '../../../dist/fantasy-land.js';
import { maze, survivor } from '../../../dist/maze.js';
import { bcts, tetromino } from '../../../dist/tetromino.js';
import { playthrough } from './playthrough.mjs';
import { golden, root } from './workspace.mjs';

const GAMES = {
  'tetromino-egaint': [tetromino, bcts, { initialHeight: 3, level: 2 }],
  'tetromino-guideline': [tetromino, bcts, { preset: 'guideline' }],
  'tetromino-research': [tetromino, bcts, { preset: 'research', height: 10 }],
  columns: [columns, demo, { evilPerMille: 100, magicPerMille: 100 }],
  maze: [maze, survivor, { brains: ['bumbler', 'hunter', 'flanker', 'shy'], schedule: true }],
  'fantasy-land': [fantasyLand, duelist, {}],
};

function add(name, text) {
  if (!existsSync(join(golden, name))) writeFileSync(join(golden, name), text);
}

for (const [game, [engine, bot, config]] of Object.entries(GAMES)) {
  const player = engine.schedule?.player;
  const recorder = createRecorder(engine, { seed: 'gölden 🪙', config, player, checkpointEvery: 25 });
  const [choose, random] = [bot(), openStream(seedKey(game), 'golden')];
  for (let count = 1; count <= 400 && !engine.status(recorder.state).over; count++) {
    const due = engine.schedule?.next(recorder.state, 0) ?? 'play';
    const legal = engine.legalActions(recorder.state, player);
    const isTicking = player === undefined && random.int(4) === 0; // the bots that place pieces never wait by themselves
    const wish = isTicking ? { type: 'tick', n: 1 + random.int(engine === maze ? 2 : 60) } : null;
    recorder.step(due === 'play' ? (wish ?? choose(engine.view(recorder.state, player), legal, random)) : due);
  }
  const name = `${game}.rules-${engine.rulesVersion}`;
  add(`${name}.replay.json`, serialize(recorder.replay()));
  add(`${name}.save-${recorder.state.format}.json`, serialize(recorder.state));
  add(`${name}.txt`, playthrough(engine, recorder.replay()));
  if (engine !== columns) continue;
  const table = createScoreTable(engine, { name: 'Golden', seed: null, config });
  add(
    `${name}.scores-${table.format}.json`,
    serialize(submitScore(engine, table, { name: 'ANN', replay: recorder.replay() }).table),
  );
}

/** A world's folder with its keeper's files, and a player who has unread mail. No season or absence ever changes it. */
function addWorld(name) {
  const options = { season: 'continuous', absentDays: 1_000_000, makeUpDays: 0 };
  execFileSync(process.execPath, [join(root, 'dist/cli.js'), 'land', 'create', join(golden, name)]);
  const actions = [
    { type: 'newDay', date: '2000-01-01' },
    { type: 'join', player: 'Ann', alias: 'Zoë' },
    { type: 'join', player: 'Bo', side: 'moon' },
    { type: 'login', player: 'Bo' },
    { type: 'command', player: 'Bo', command: { type: 'write', name: 'Zoë', text: 'Meet me at the mill.' } },
    { type: 'correct', player: 'Ann', changes: { score: 1234, area: 7 } },
  ];
  const state = actions.reduce((now, action) => fantasyLand.step(now, action).state, fantasyLand.init(name, options));
  const files = {
    'state.json': serialize(state),
    'bans.txt': 'toad\n',
    'texts.json': '{ "reason.name-banned": "Not in this town." }\n',
    'texts/screen.goodbye.txt': 'Toodle-oo, ~.\n',
  };
  for (const [file, text] of Object.entries(files)) writeFileSync(join(golden, name, file), text);
}

const world = `fantasy-land.world-${fantasyLand.init(0).format}`;
if (!existsSync(join(golden, world))) addWorld(world);
