import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Seed, serialize } from '@stepcade/core';
import { type FantasyLandOptions, fantasyLand, hostView, type Robot } from '@stepcade/fantasy-land';
import { attempt, failCommand } from '../../../failure';
import { fileNamePart } from '../../../files/names';
import { backUpDay } from './backups';
import { fileNamed, filesIn } from './folder';
import { statePath } from './paths';
import { type Settings, settingsPath, USUAL_SETTINGS, writeSettings } from './settings';
import { sittingAt } from './sitting';
import { requireMailQuota, withWorld } from './store';
import { today } from './today';

/** A world's seed is its secret, so by default nobody knows it. */
export const secretSeed = (): string => randomBytes(32).toString('hex');

/** The keeper's files that are in the folder already are kept. */
export async function createWorld(
  folder: string,
  seed: Seed,
  options: FantasyLandOptions | undefined,
  settings?: Settings,
): Promise<void> {
  const sitting = sittingAt(fantasyLand.init(seed, options));
  requireMailQuota(sitting);
  const purpose = `Cannot write to the folder ${folder}`;
  attempt(purpose, () => mkdirSync(folder, { recursive: true }));
  await withWorld(folder, (write) => {
    if (existsSync(statePath(folder))) failCommand(`There is a world in ${folder} already`);
    attempt(purpose, () => writeKeepersFiles(folder, hostView(sitting.state).options));
    if (settings || !existsSync(settingsPath(folder))) writeSettings(folder, settings ?? USUAL_SETTINGS);
    const save = serialize(sitting.state);
    write(save);
    backUpDay(folder, today(), save);
  });
}

function writeKeepersFiles(folder: string, { robots, banList }: Required<FantasyLandOptions>): void {
  for (const name of ['robots', 'texts']) mkdirSync(join(folder, name), { recursive: true });
  const hasOwnRobots = filesIn(folder, 'robots').length > 0;
  for (const robot of hasOwnRobots ? [] : robots) {
    const name = fileNamePart(robot.name.toLowerCase().replaceAll(' ', '-'));
    writeFileSync(join(folder, 'robots', `${name}.txt`), robotFile(robot));
  }
  if (!fileNamed(folder, 'bans.txt'))
    writeFileSync(join(folder, 'bans.txt'), banList.map((entry) => `${entry}\n`).join(''));
}

const robotFile = ({ name, side, seeks, unwilling, willing }: Robot) =>
  [name, { sun: 'M', moon: 'F' }[side], { other: 'S', both: 'B', same: 'G' }[seeks], unwilling, willing, ''].join('\n');
