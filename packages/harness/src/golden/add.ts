// Writes the golden files that are missing, and never touches one that is there: each is a promise to users.
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ScoreTable } from '@stepcade/arena';
import { serialize } from '@stepcade/core';
import { fantasyLand } from '@stepcade/fantasy-land';
import { pinTournament } from '@stepcade/testing';
import { bcts, tetromino } from '@stepcade/tetromino';
import { ANSWERS } from './answers';
import { golden } from './files';
import { type RecordedGame, recordGames } from './games';
import { playthrough } from './playthrough';
import { plainTable, raceTable } from './tables';
import { TALKS } from './talks';
import { addCallers, writeWorld } from './world';

function add(name: string, text: string): void {
  const file = join(golden, name);
  if (!existsSync(file)) writeFileSync(file, text);
}

const stemOf = ({ name, engine }: RecordedGame) => `${name}.rules-${engine.rulesVersion}`;

const addTable = (stem: string, table: ScoreTable) => add(`${stem}.scores-${table.format}.json`, serialize(table));

for (const game of recordGames()) {
  const stem = stemOf(game);
  add(`${stem}.replay.json`, serialize(game.replay));
  add(`${stem}.save-${game.state.format}.json`, serialize(game.state));
  add(`${stem}.txt`, playthrough(game.engine, game.replay));
  if (game.name === 'columns') addTable(stem, plainTable(game));
  if (game.name === 'maze') addTable(stem, raceTable());
}

for (const [name, answer] of Object.entries({ ...ANSWERS, ...TALKS })) {
  const items: readonly unknown[] = await answer();
  add(`${name}.answers.jsonl`, items.map((item) => `${JSON.stringify(item)}\n`).join(''));
}

add(
  'tetromino.pinned-1.json',
  pinTournament(tetromino, { entrants: [{ name: 'bcts', bot: bcts }], seeds: [0], maxActions: 12 }),
);

const world = join(golden, `fantasy-land.world-${fantasyLand.init(0).format}`);
if (!existsSync(world)) writeWorld(world);

const worldWithCallers = `${world}-callers`;
if (!existsSync(worldWithCallers)) {
  writeWorld(worldWithCallers);
  addCallers(worldWithCallers);
}
