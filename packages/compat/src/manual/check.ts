import { join } from 'node:path';
import { Break } from '../break';
import type { Builds } from '../builds';
import { requireSame } from '../compare';
import { inScratch } from '../scratch';
import { typeErrors } from './compiler';
import { examplePrograms, pagePrograms } from './programs';
import { createProject, runProgram } from './project';

const AS_JAVASCRIPT = ['--allowJs', '--checkJs', '--noImplicitAny', 'false', '--noEmit', '--lib', 'es2023'];

/** What a page prints is not compared, since it may show a whole view or state. */
export function checkPages({ release, today }: Builds): Promise<string> {
  const programs = pagePrograms(release.folder);
  const names = Object.keys(programs);
  return inScratch(async (folder) => {
    createProject(folder, today, programs);
    const errors = await typeErrors(folder, names);
    if (errors.length > 0) throw new Break("The release's programs do not compile", { errors });
    for (const name of names) await runProgram(folder, name.replace(/\.ts$/, '.js'));
    return `${names.length} programs`;
  });
}

/** Without its message, which spells out types that may have gained fields. */
const placeOf = (error: string) => error.split(': ').slice(0, 2).join(': ');

/** The examples are plain JavaScript, and have type errors against the release too. Only new ones count. */
export function checkExamples({ release, today }: Builds): Promise<string> {
  const programs = examplePrograms(release.folder);
  const names = Object.keys(programs);
  return inScratch(async (folder) => {
    const withRelease = join(folder, 'release');
    const withToday = join(folder, 'today');
    createProject(withRelease, release, programs);
    createProject(withToday, today, programs);

    const known = (await typeErrors(withRelease, [...AS_JAVASCRIPT, ...names])).map(placeOf);
    const found = await typeErrors(withToday, [...AS_JAVASCRIPT, ...names]);
    const errors = found.filter((error) => !known.includes(placeOf(error)));
    if (errors.length > 0) throw new Break("The release's examples have new type errors", { errors });

    for (const program of names) {
      const outputIn = async (project: string) => ({ lines: (await runProgram(project, program)).split('\n') });
      requireSame({ release: await outputIn(withRelease), today: await outputIn(withToday) }, { program });
    }
    return `${names.length} programs`;
  });
}
