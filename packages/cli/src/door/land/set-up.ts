// Making a world, and changing its options and areas.
import type { Seed } from '@stepcade/core';
import { isRecord, printable } from '@stepcade/core/internal';
import {
  drawMap,
  type FantasyLandOptions,
  generateWorld,
  hostView,
  lanternIsles,
  thistledown,
  type World,
} from '@stepcade/fantasy-land';
import { failCommand } from '../../failure';
import { readJson } from '../../files/read';
import { type SettingFlags, seedFrom, settingsFrom, wholeNumber } from '../../flags';
import { print } from '../../terminal/output';
import { createWorld, secretSeed } from '../world/create';
import { requireWorld } from '../world/saves';
import { parseSettings, writeSettings } from '../world/settings';
import { MAIL_QUOTA, withWorld } from '../world/store';
import { act, look, SET, subcommand } from './parts';
import { formatAreas } from './tables';

const AREAS = ['--areas <world>', 'thistledown, lantern-isles, a number of areas to generate, or a JSON file'] as const;

type Flags = SettingFlags & { readonly areas?: string; readonly seed?: Seed };

/** Unchecked. `name` is short for `world.name`. */
type Given = Omit<FantasyLandOptions, 'world'> & { world?: Partial<World>; name?: string; codePage?: string };

function worldFrom(source: string, seed: Seed): World {
  if (source === 'thistledown') return thistledown;
  if (source === 'lantern-isles') return lanternIsles;
  // Its own seed, since players see the areas and must learn nothing of the game's.
  return /^\d+$/.test(source) ? generateWorld(`areas ${seed}`, { areas: +source }) : (readJson(source) as World);
}

/** Sorts what the flags give into the folder's settings and the game's options. */
function changesFrom(flags: Flags, seed: Seed) {
  const given = settingsFrom(flags) ?? {};
  if (!isRecord(given)) failCommand(`${flags.config} must hold an object of options`);
  const { name: shortName, codePage, ...options } = given as Given;
  if (options.mailQuota === 0) failCommand("A board's world always has a mailQuota, so it cannot be 0");
  const isOnlyNamed = isRecord(options.world) && Object.keys(options.world ?? {}).join() === 'name';
  const name = shortName ?? (isOnlyNamed ? options.world?.name : undefined);
  if (isOnlyNamed) delete options.world;
  if (flags.areas !== undefined) options.world = worldFrom(flags.areas, seed);
  return {
    // `--set` reads such values as 850 as numbers.
    settings: codePage === undefined ? undefined : parseSettings({ codePage: `${codePage}` }),
    name: typeof name === 'number' ? `${name}` : name,
    options: options as FantasyLandOptions,
  };
}

const renamed = (options: FantasyLandOptions, name: string | undefined, usual: World): FantasyLandOptions =>
  name === undefined ? options : { ...options, world: { ...(options.world ?? usual), name } };

const create = subcommand('create', 'make a world')
  .option(...AREAS)
  .option('--seed <seed>', 'its seed (default: a long random one)', seedFrom)
  .option(...SET)
  .option('--config <file>', 'options as a JSON file')
  .action(async (dir: string, flags: Flags) => {
    const { seed = secretSeed() } = flags;
    const { settings, name, options } = changesFrom(flags, seed);
    await createWorld(dir, seed, renamed(options, name, thistledown), settings);
    print(printable(`Made a world in ${dir}. Visit it with: stepcade play fantasy-land --world ${dir}`));
  });

const configure = subcommand(
  'configure',
  "change options, the land's name or the codePage; with no flag, print the options",
)
  .option(...AREAS)
  .option(...SET)
  .option('--config <file>', 'options as a JSON file')
  .action(async (dir: string, flags: Flags) => {
    requireWorld(dir);
    const { settings, name, options } = changesFrom(flags, secretSeed());
    if (options.robots || options.banList)
      failCommand("Robots and bans are read from the world's folder: edit robots/ and bans.txt");
    const changesGame = name !== undefined || Object.keys(options).length > 0;
    if (changesGame)
      await act(dir, ({ state }) => ({
        type: 'configure',
        options: renamed(options, name, hostView(state).options.world),
      }));
    if (settings) await withWorld(dir, () => writeSettings(dir, settings));
    if (changesGame || settings) return;
    const { world: _areas, robots: _robots, banList: _bans, ...rest } = hostView(await look(dir)).options;
    print(JSON.stringify({ ...rest, mailQuota: rest.mailQuota || MAIL_QUOTA }, null, 2));
  });

const list = subcommand('list', 'list the areas')
  .option('--json', 'as a file for --areas')
  .action(async (dir: string, { json }: { json?: boolean }) => {
    const { options, floors } = hostView(await look(dir));
    print(json ? JSON.stringify(options.world, null, 2) : formatAreas(options.world, floors));
  });

const map = subcommand('map', 'draw the map').action(async (dir: string) =>
  print(drawMap(hostView(await look(dir)).options.world)),
);

const area = subcommand('area', "change an area's name, exits or effect")
  .argument('<number>', 'the area', wholeNumber(1))
  .requiredOption(...SET)
  .action((dir: string, number: number, flags: Flags) =>
    act(dir, ({ state }) => {
      const { name, areas } = hostView(state).options.world;
      if (number > areas.length) failCommand(`There are only ${areas.length} areas`);
      const edited = [...areas];
      edited[number - 1] = { ...areas[number - 1], ...(settingsFrom(flags) as object) };
      return { type: 'configure', options: { world: { name, areas: edited } } };
    }),
  );

export const setUpCommands = [create, configure, list, map, area];
