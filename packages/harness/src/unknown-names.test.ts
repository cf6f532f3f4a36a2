// No public function ignores a name. Each call is right but for the one field `typo`.
import * as arena from '@stepcade/arena';
import * as columns from '@stepcade/columns';
import * as core from '@stepcade/core';
import * as land from '@stepcade/fantasy-land';
import { createEnv } from '@stepcade/learn';
import * as maze from '@stepcade/maze';
import * as runtime from '@stepcade/runtime';
import * as search from '@stepcade/search';
import * as testing from '@stepcade/testing';
import { random as bot, game, keyMap, tetromino, weightedBot } from '@stepcade/tetromino';
import { versus } from '@stepcade/tetromino/versus';
import { expect, test } from 'vitest';

const replay = core.recordReplay(tetromino, { seed: 1, actions: [] });
const table = arena.createScoreTable(tetromino, { name: 'Club', seed: 1 });
const entrants = ['a', 'b'].map((name) => ({ name, bot }));
const layout = maze.generateMaze(1);
const dice = core.openStream(core.seedKey(1), 'dice');
const typo = 1;

const CALLS = {
  createRecorder: () => core.createRecorder(tetromino, { seed: 1, typo }),
  recordReplay: () => core.recordReplay(tetromino, { seed: 1, actions: [], typo }),
  verifyReplay: () => core.verifyReplay(tetromino, replay, { typo }),
  limits: () => core.verifyReplay(tetromino, replay, { limits: { typo } }),
  createScoreTable: () => arena.createScoreTable(tetromino, { name: 'Club', seed: 1, typo }),
  submitScore: () => arena.submitScore(tetromino, table, { name: 'a', replay, typo }),
  parseScoreTable: () => arena.parseScoreTable(tetromino, table, { typo }),
  playGame: () => arena.playGame(tetromino, { entrant: entrants[0], seed: 1, typo }),
  playMatch: () => arena.playMatch(versus, { entrants, seed: 1, typo }),
  runTournament: () => arena.runTournament(tetromino, { entrants: [{ name: 'a', bot, typo }], seeds: [1] }),
  runMatches: () => arena.runMatches(versus, { entrants, seeds: [1], typo }),
  createLiveGame: () => runtime.createLiveGame(tetromino, { seed: 1, typo }),
  pilot: () => runtime.createLiveGame(tetromino, { seed: 1, pilot: { bot, typo } }),
  createSession: () => runtime.createSession(versus, { seed: 1, send() {}, typo }),
  createClock: () => runtime.createClock({ typo }),
  createKeyboard: () => runtime.createKeyboard({ left: { ...keyMap.left, typo } }, { dispatch() {} }),
  rebind: () => runtime.rebind(keyMap, { typo: [] }),
  openTimeline: () => runtime.openTimeline(tetromino, replay, { typo }),
  beamSearch: () => search.beamSearch(tetromino, { typo }),
  treeSearch: () => search.treeSearch(tetromino, { typo }),
  createEnv: () => createEnv(game, { task: 'keys', typo }),
  createRoom: () => runtime.createRoom(versus, { typo }),
  createClient: () => runtime.createClient({ send() {}, typo }),
  laws: () => testing.laws(tetromino, { typo }),
  playthroughs: () => testing.playthroughs(tetromino, { typo }),
  assertReplay: () => testing.assertReplay(tetromino, replay, { typo }),
  weightedBot: () => weightedBot({ typo }),
  clearOnce: () => columns.clearOnce([[1]], { typo }),
  dealBoard: () => columns.dealBoard([[0]], [1, 2, 3], dice, { typo }),
  findSwaps: () => columns.findSwaps([[1]], { typo }),
  resolveCascade: () => columns.resolveCascade([[1]], { typo }),
  scoreWaves: () => columns.scoreWaves([], { typo }),
  settle: () => columns.settle([[1]], { typo }),
  createGrid: () => maze.createGrid({ width: 2, height: 2, cost: () => 1, typo }),
  createMaze: () => maze.createMaze({ brains: {}, typo }),
  distanceField: () => maze.distanceField(layout, layout.eater, { typo }),
  shortestPath: () => maze.shortestPath(layout, layout.eater, layout.eater, { typo }),
  generateMaze: () => maze.generateMaze(1, { typo }),
  generateWorld: () => land.generateWorld(1, { typo }),
  createDuel: () => land.createDuel({ items: {}, typo }),
  createTextPack: () => land.createTextPack({ typo: 'text' }),
};

test.each(Object.keys(CALLS))('%s refuses a name that it does not know', (name) => {
  expect(CALLS[name]).toThrow(/typo/);
});
