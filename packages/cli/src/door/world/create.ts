import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { type Seed, serialize } from '@stepcade/core';
import { type FantasyLandOptions, fantasyLand, hostView, type Robot } from '@stepcade/fantasy-land';
import { attempt, failCommand } from '../../failure';
import { fileNamePart } from '../../files/names';
import { replaceFile, setAside } from '../../files/replace';
import { today } from './clock';
import { draftOf } from './draft';
import { fileNamed, filesIn } from './folder';
import { hasWorld } from './saves';
import { type Settings, settingsPath, USUAL_SETTINGS, writeSettings } from './settings';
import { backUp, requireMailQuota, withWorld } from './store';

/** A world's seed is its secret, so by default nobody knows it. */
export const secretSeed = (): string => randomBytes(32).toString('hex');

/** The keeper's files that are in the folder already are kept. */
export async function createWorld(
  folder: string,
  seed: Seed,
  options: FantasyLandOptions | undefined,
  settings?: Settings,
): Promise<void> {
  const draft = draftOf(fantasyLand.init(seed, options));
  requireMailQuota(draft);
  const purpose = `Cannot write to the folder ${folder}`;
  attempt(purpose, () => mkdirSync(folder, { recursive: true }));
  await withWorld(folder, (write) => {
    if (hasWorld(folder)) failCommand(`There is a world in ${folder} already`);
    const save = serialize(draft.state);
    const made: string[] = [];
    try {
      attempt(purpose, () => writeKeepersFiles(folder, hostView(draft.state).options, made));
      if (!existsSync(settingsPath(folder))) made.push(settingsPath(folder));
      if (settings || !existsSync(settingsPath(folder))) writeSettings(folder, settings ?? USUAL_SETTINGS);
      write(save); // last, since the save is what makes it a world
    } catch (error) {
      // The next try would take these for the keeper's own.
      for (const path of made) rmSync(path, { recursive: true, force: true });
      throw error;
    }
    backUp(folder, today(), save);
  });
}

/** Adds each path to `made` before it is written. The robots appear all at once, so not even a kill leaves only some. */
function writeKeepersFiles(folder: string, { robots, banList }: Required<FantasyLandOptions>, made: string[]): void {
  mkdirSync(join(folder, 'texts'), { recursive: true });
  if (!fileNamed(folder, 'bans.txt')) {
    made.push(join(folder, 'bans.txt'));
    replaceFile(join(folder, 'bans.txt'), banList.map((entry) => `${entry}\n`).join(''));
  }
  if (filesIn(folder, 'robots').length > 0) return;
  const draft = join(folder, '.robots.new');
  made.push(draft);
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft);
  for (const robot of robots) {
    const name = fileNamePart(robot.name.toLowerCase().replaceAll(' ', '-'));
    replaceFile(join(draft, `${name}.txt`), robotFile(robot));
  }
  const path = fileNamed(folder, 'robots') ?? join(folder, 'robots');
  // Such as the files of robots that were removed from an earlier world.
  if (existsSync(path) && readdirSync(path).length > 0) setAside(path, 'replaced');
  rmSync(path, { recursive: true, force: true });
  made.push(path);
  renameSync(draft, path);
}

const robotFile = ({ name, side, seeks, unwilling, willing }: Robot) =>
  [name, { sun: 'M', moon: 'F' }[side], { other: 'S', both: 'B', same: 'G' }[seeks], unwilling, willing, ''].join('\n');
