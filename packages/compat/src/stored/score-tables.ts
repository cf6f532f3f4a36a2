import type { Seed } from 'stepcade/core';
import type { Build, Builds } from '../builds';
import { compare } from '../compare';
import { GAMES } from '../games/all';
import type { Game } from '../games/game';
import { botReplay } from './bot-replay';

interface Setup {
  readonly game: Game;
  readonly config: unknown;
  readonly seed: Seed | null;
}

const SEED = 7;

/** The lengths differ, since a table refuses the very same game twice. */
const ENTRIES = [
  { name: 'ANN', length: 20 },
  { name: 'Zoë', length: 40 },
];

function storedTable(release: Build, { game, config, seed }: Setup): string {
  const engine = game.engine(release);
  let table = release.arena.createScoreTable(engine, { name: 'Club', seed, config, size: 5 });
  for (const { name, length } of ENTRIES) {
    const replay = botReplay(release, game, config, SEED, length);
    const submission = release.arena.submitScore(engine, table, { name, replay });
    if (!submission.ok) throw new Error(submission.message);
    table = submission.table;
  }
  return release.core.serialize(table);
}

function openAndSubmit(build: Build, { game, config }: Setup, text: string) {
  const engine = game.engine(build);
  const table = build.arena.parseScoreTable(engine, text);
  const submit = (length: number) =>
    build.arena.submitScore(engine, table, { name: 'NEW', replay: botReplay(build, game, config, SEED, length) });
  const repeated = submit(ENTRIES[0].length);
  return {
    table,
    newScore: submit(30),
    repeatedScore: repeated.ok || repeated.reason,
  };
}

export function checkScoreTables(builds: Builds): string {
  const setups = GAMES.flatMap((game): Setup[] => [
    { game, config: {}, seed: null },
    { game, config: game.customOptions, seed: SEED },
  ]);
  for (const setup of setups) {
    const text = storedTable(builds.release, setup);
    const facts = { game: setup.game.name, options: setup.config, seed: SEED };
    compare(builds, facts, (build) => openAndSubmit(build, setup, text));
  }
  return `${setups.length} tables`;
}
