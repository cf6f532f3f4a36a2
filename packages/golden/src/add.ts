// Writes the golden files that are missing, and never touches one that is there: each is a promise to users.
import assert from 'node:assert/strict';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createScoreTable, submitScore } from '@stepcade/arena';
import { serialize } from '@stepcade/core';
import { fantasyLand } from '@stepcade/fantasy-land';
import { golden } from './files';
import { type RecordedGame, recordGames } from './games';
import { playthrough } from './playthrough';
import { writeWorld } from './world';

function add({ name, engine }: RecordedGame, ending: string, text: string): void {
  const file = join(golden, `${name}.rules-${engine.rulesVersion}.${ending}`);
  if (!existsSync(file)) writeFileSync(file, text);
}

function addScores(game: RecordedGame): void {
  const { engine, config, replay } = game;
  const empty = createScoreTable(engine, { name: 'Golden', seed: null, config });
  const submission = submitScore(engine, empty, { name: 'ANN', replay });
  assert(submission.ok, 'The golden score was rejected');
  const { table } = submission;
  add(game, `scores-${table.format}.json`, serialize(table));
}

for (const game of recordGames()) {
  add(game, 'replay.json', serialize(game.replay));
  add(game, `save-${game.state.format}.json`, serialize(game.state));
  add(game, 'txt', playthrough(game.engine, game.replay));
  if (game.name === 'columns') addScores(game);
}

const world = join(golden, `fantasy-land.world-${fantasyLand.init(0).format}`);
if (!existsSync(world)) writeWorld(world);
