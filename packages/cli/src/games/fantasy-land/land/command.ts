import { renameSync, statSync } from 'node:fs';
import type { Seed } from '@stepcade/core';
import { describe, printable } from '@stepcade/core/internal';
import {
  type Corrections,
  checkWorld,
  drawMap,
  type FantasyLandAction,
  type FantasyLandOptions,
  fantasyLand,
  generateWorld,
  hostView,
  lanternIsles,
  textOf,
  thistledown,
  type World,
  wizardTexts,
} from '@stepcade/fantasy-land';
import { Command } from 'commander';
import { repeatable, type SettingFlags, settingsFrom, wholeNumber } from '../../../commands/flags';
import { seedFrom } from '../../../commands/seeds';
import { attempt, failCommand } from '../../../failure';
import { readJson } from '../../../files/read';
import { print } from '../../../terminal/output';
import { createWorld, readExtras, secretSeed } from './folder';
import { formatAreas, formatCharacters } from './report';
import { folderStore, type Land } from './store';

export const landCommand = new Command('land').description('make and look after a Fantasy Land world').addHelpText(
  'after',
  `
Examples:
  stepcade land create town --areas lantern-isles --set turnsPerDay=30
  stepcade land area town 7 --set "name=on the roof" --set down=1
  stepcade land correct town "Pat Example" --set score=500`,
);

const subcommand = (name: string, description: string) =>
  landCommand.command(name).description(description).argument('<dir>', "the world's folder");

const SET = ['--set <name=value>', 'as JSON or plain text; may be repeated', repeatable] as const;
const AREAS = ['--areas <world>', 'thistledown, lantern-isles, a number of areas to generate, or a JSON file'] as const;

type Flags = SettingFlags & { readonly areas?: string; readonly seed?: Seed };

function worldFrom(source: string, seed: Seed): World {
  if (source === 'thistledown' || source === 'lantern-isles')
    return source === 'thistledown' ? thistledown : lanternIsles;
  // Its own seed, since players see the areas and must learn nothing of the game's.
  return /^\d+$/.test(source) ? generateWorld(`areas ${seed}`, { areas: +source }) : (readJson(source) as World);
}

function worldOptions(flags: Flags, seed: Seed): FantasyLandOptions {
  const options = (settingsFrom(flags) ?? {}) as FantasyLandOptions;
  return flags.areas === undefined ? options : { ...options, world: worldFrom(flags.areas, seed) };
}

/** Takes one action on a world, and makes a rejection an error. */
function act(dir: string, choose: (land: Land) => FantasyLandAction): Promise<void> {
  return folderStore(dir).change((land) => {
    const step = land.step(choose(land));
    if (!step.ok) failCommand(textOf(wizardTexts, `reason.${step.reason}`));
  });
}

const look = (dir: string) => folderStore(dir).change(({ state }) => state);

function characterNamed(land: Land, name: string) {
  const { characters } = hostView(land.state);
  const matches = (text: string | null) => text?.toLowerCase() === name.toLowerCase();
  const found =
    characters.find(({ player }) => matches(player)) ?? characters.find((character) => matches(character.name));
  return found ?? failCommand(`There is no player or robot ${describe(name)}`);
}

subcommand('create', 'make a world')
  .option(...AREAS)
  .option('--seed <seed>', 'its seed (default: a long random one)', seedFrom)
  .option(...SET)
  .option('--config <file>', 'options as a JSON file')
  .action(async (dir: string, flags: Flags) => {
    const { seed = secretSeed() } = flags;
    await createWorld(dir, seed, worldOptions(flags, seed));
    print(printable(`Made a world in ${dir}. Visit it with: stepcade play fantasy-land --world ${dir}`));
  });

subcommand('configure', 'change options, or with no flag print them')
  .option(...AREAS)
  .option(...SET)
  .option('--config <file>', 'options as a JSON file')
  .action(async (dir: string, flags: Flags) => {
    const options = worldOptions(flags, secretSeed());
    if (options.robots || options.banList)
      failCommand("Robots and bans are read from the world's folder: edit robots/ and bans.txt");
    if (Object.keys(options).length > 0) return act(dir, () => ({ type: 'configure', options }));
    const { world: _areas, robots: _robots, banList: _bans, ...rest } = hostView(await look(dir)).options;
    print(JSON.stringify(rest, null, 2));
  });

landCommand
  .command('check')
  .description("check a world's folder, or a JSON file of areas")
  .argument('<path>')
  .action(async (path: string) => {
    const isFolder = attempt(`Cannot read ${path}`, () => statSync(path).isDirectory());
    if (isFolder) await look(path);
    const problems = isFolder
      ? readExtras(path).problems
      : checkWorld(readJson(path)).map(({ message }) => `${path}: ${message}`);
    print(problems.map(printable).join('\n') || 'All is well.');
    if (problems.length > 0) process.exitCode = 1;
  });

subcommand('list', 'list the areas')
  .option('--json', 'as a file for --areas')
  .action(async (dir: string, { json }: { json?: boolean }) => {
    const { options, floors } = hostView(await look(dir));
    print(json ? JSON.stringify(options.world, null, 2) : formatAreas(options.world, floors));
  });

subcommand('map', 'draw the map').action(async (dir: string) =>
  print(drawMap(hostView(await look(dir)).options.world)),
);

subcommand('area', "change an area's name, exits or effect")
  .argument('<number>', 'the area', wholeNumber(1))
  .requiredOption(...SET)
  .action((dir: string, number: number, flags: Flags) =>
    act(dir, ({ state }) => {
      const { name, areas } = hostView(state).options.world;
      if (number > areas.length) failCommand(`There are only ${areas.length} areas`);
      const edited = areas.map((area, at) =>
        at === number - 1 ? { ...area, ...(settingsFrom(flags) as object) } : area,
      );
      return { type: 'configure', options: { world: { name, areas: edited } } };
    }),
  );

subcommand('players', "list every player's and robot's data")
  .option('--json', 'as JSON')
  .action(async (dir: string, { json }: { json?: boolean }) => {
    const { characters } = hostView(await look(dir));
    print(json ? JSON.stringify(characters, null, 2) : formatCharacters(characters));
  });

subcommand(
  'correct',
  "change a player's name, side, seeks, portrait, area, score, resistance, experience, turns, protected or items",
)
  .argument('<player>', 'a log-on name or an alias')
  .requiredOption(...SET)
  .action((dir: string, name: string, flags: Flags) =>
    act(dir, (land) => {
      const player = characterNamed(land, name).player ?? failCommand('A robot is changed through its file');
      return { type: 'correct', player, changes: settingsFrom(flags) as Corrections };
    }),
  );

subcommand('who', 'say who is in').action(async (dir: string) => {
  const { whoIsIn } = fantasyLand.view(await look(dir));
  print(
    whoIsIn.map(({ name, node }) => (node === null ? name : `${name} (node ${node})`)).join('\n') || 'Nobody is in.',
  );
});

subcommand('revive', 'free everyone who is recovering').action((dir: string) => act(dir, () => ({ type: 'revive' })));

subcommand('remove', "delete a player or a robot; a robot's file is renamed, or it would come back")
  .argument('<name>', 'a log-on name, an alias or a robot')
  .action((dir: string, name: string) =>
    act(dir, (land) => {
      const { player, name: robot } = characterNamed(land, name);
      if (player !== null) return { type: 'remove', player };
      for (const entry of readExtras(dir).robots)
        if (entry.robot.name === robot) renameSync(entry.path, `${entry.path}.removed`);
      return { type: 'remove', robot };
    }),
  );

subcommand('restart', 'delete all players and high scores, and keep the areas')
  .requiredOption('--yes', 'confirm, since it cannot be undone')
  .action((dir: string) => act(dir, () => ({ type: 'restart' })));
