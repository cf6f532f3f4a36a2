// What a keeper edits in a world's folder: robots/, bans.txt, texts.json and texts/.
import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Seed, StepcadeError, serialize } from '@stepcade/core';
import { describe, linesOf } from '@stepcade/core/internal';
import {
  createTextPack,
  type FantasyLandOptions,
  fantasyLand,
  hostView,
  parseBanList,
  parseRobot,
  type Robot,
  type TextPack,
  wizardTexts,
} from '@stepcade/fantasy-land';
import { attempt, failCommand } from '../../../failure';
import { withFile } from '../../../files/locks';
import { fileNamePart } from '../../../files/names';
import { readDosText, readJson } from '../../../files/read';
import { type Land, statePath } from './store';

/** A world's seed is its secret, so by default nobody knows it. */
export const secretSeed = (): string => randomBytes(32).toString('hex');

export async function createWorld(folder: string, seed: Seed, options: FantasyLandOptions | undefined): Promise<void> {
  const state = fantasyLand.init(seed, options);
  const { robots, banList } = hostView(state).options;
  await withFile(statePath(folder), (write) => {
    if (existsSync(statePath(folder))) failCommand(`There is a world in ${folder} already`);
    attempt(`Cannot write to the folder ${folder}`, () => {
      for (const name of ['robots', 'texts']) mkdirSync(join(folder, name), { recursive: true });
      const hasOwnRobots = filesIn(folder, 'robots').length > 0;
      for (const robot of hasOwnRobots ? [] : robots) {
        writeFileSync(
          join(folder, 'robots', `${fileNamePart(robot.name.toLowerCase().replaceAll(' ', '-'))}.txt`),
          robotFile(robot),
        );
      }
      if (!fileNamed(folder, 'bans.txt'))
        writeFileSync(join(folder, 'bans.txt'), banList.map((entry) => `${entry}\n`).join(''));
    });
    write(serialize(state));
  });
}

const robotFile = ({ name, side, seeks, unwilling, willing }: Robot) =>
  [name, { sun: 'M', moon: 'F' }[side], { other: 'S', both: 'B', same: 'G' }[seeks], unwilling, willing, ''].join('\n');

/** DOS writes names in capitals. */
function fileNamed(folder: string, name: string): string | undefined {
  const found = readdirSync(folder).find((entry) => entry.toLowerCase() === name);
  return found && join(folder, found);
}

/** Less hidden files and editors' backups. */
function filesIn(folder: string, name: string): { path: string; name: string }[] {
  const inner = fileNamed(folder, name);
  const entries = inner ? readdirSync(inner, { withFileTypes: true }).filter((entry) => !entry.isDirectory()) : [];
  return entries
    .map((entry) => entry.name)
    .filter((file) => !/^\.|~$|\.(bak|removed)$/i.test(file))
    .sort()
    .map((file) => ({ path: join(inner as string, file), name: file }));
}

export interface Extras {
  readonly robots: readonly { readonly path: string; readonly robot: Robot }[];
  /** Nothing if the file is missing or bad, in which case the last good list stays in force. */
  readonly banList: string[] | undefined;
  readonly pack: TextPack;
  readonly problems: readonly string[];
}

/** Reads all that it can. A bad file is named among the problems and left out, so that it does not close the door. */
export function readExtras(folder: string): Extras {
  const problems: string[] = [];
  const reading = <Value>(path: string | undefined, read: (path: string) => Value): Value[] => {
    try {
      return path === undefined ? [] : [attempt(path, () => read(path))];
    } catch (error) {
      if (!(error instanceof StepcadeError)) throw error;
      problems.push(error.message);
      return [];
    }
  };

  const robots: { path: string; robot: Robot }[] = [];
  for (const { path } of filesIn(folder, 'robots')) {
    reading(path, () => {
      const robot = parseRobot(readDosText(path));
      fantasyLand.init(0, { robots: [...robots.map((entry) => entry.robot), robot] }); // which refuses a name twice
      robots.push({ path, robot });
    });
  }
  const [banList] = reading(fileNamed(folder, 'bans.txt'), (path) => parseBanList(readDosText(path)));
  const [themed = wizardTexts] = reading(fileNamed(folder, 'texts.json'), (path) =>
    createTextPack(readJson(path) as TextPack),
  );
  const pack = { ...themed };
  for (const { path, name } of filesIn(folder, 'texts')) reading(path, () => addText(pack, name, readDosText(path)));
  return { robots, banList, pack, problems };
}

/** `KEY.txt` is a text's default, and `KEY-1.txt` to `KEY-9.txt` are its variants. */
function addText(pack: Record<string, TextPack[string]>, fileName: string, text: string): void {
  const [, name, variant = 0] = /^(.*?)(?:-([1-9]))?(?:\.txt)?$/i.exec(fileName) as RegExpExecArray;
  const key =
    Object.keys(pack).find((known) => known.toLowerCase() === name.toLowerCase()) ??
    failCommand(`there is no text ${describe(name)}`);
  const variants = [pack[key]].flat();
  variants[+variant] = linesOf(text).join('\n').trimEnd();
  pack[key] = Array.from(variants, (wording = null) => wording);
}

export function applyExtras(land: Land, { robots, banList }: Extras): void {
  land.step({ type: 'configure', options: { robots: robots.map(({ robot }) => robot), banList } });
}
