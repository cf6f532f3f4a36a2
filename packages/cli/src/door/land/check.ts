import { statSync } from 'node:fs';
import { printable } from '@stepcade/core/internal';
import { checkWorld } from '@stepcade/fantasy-land';
import { Command } from 'commander';
import { attempt } from '../../failure';
import { readJson } from '../../files/read';
import { print } from '../../terminal/output';
import { readGallery } from '../art/gallery';
import { readLinks } from '../world/callers';
import { describeReading, HOW_TO_NAME_A_CODE_PAGE, readExtras } from '../world/folder';
import { futureDateProblem } from '../world/saves';
import { look } from './parts';

/** Notes are for the keeper to judge, and do not fail the check. */
interface Findings {
  readonly notes: readonly string[];
  readonly problems: readonly string[];
}

async function checkFolder(folder: string): Promise<Findings> {
  const state = await look(folder);
  const { readings, problems } = readExtras(folder);
  const lines = readings.flatMap(describeReading);
  return {
    notes: lines.length === 0 ? [] : [...lines, `If any of these looks wrong, ${HOW_TO_NAME_A_CODE_PAGE}`],
    problems: [
      futureDateProblem(folder, state) ?? [],
      readLinks(folder).problem ?? [],
      problems,
      readGallery(folder).problems,
    ].flat(),
  };
}

const checkAreas = (path: string): Findings => ({
  notes: [],
  problems: checkWorld(readJson(path)).map(({ message }) => `${path}: ${message}`),
});

export const checkCommand = new Command('check')
  .description("check a world's folder, or a JSON file of areas")
  .argument('<path>')
  .action(async (path: string) => {
    const isFolder = attempt(`Cannot read ${path}`, () => statSync(path).isDirectory());
    const { notes, problems } = isFolder ? await checkFolder(path) : checkAreas(path);
    const verdict = problems.length > 0 ? problems : ['All is well.'];
    print([...notes, ...verdict].map(printable).join('\n'));
    if (problems.length > 0) process.exitCode = 1;
  });
