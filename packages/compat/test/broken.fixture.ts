import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Build, type Builds, loadBuilds } from '../src/builds';
import { inScratch } from '../src/scratch';

type Columns = Build['columns']['columns'];

export const { release } = await loadBuilds();

/** The release beside itself with a changed Columns engine, so that the change is the only difference. */
export function withColumns(changes: Partial<Columns>): Builds {
  const columns = { ...release.columns, columns: { ...release.columns.columns, ...changes } };
  return { release, today: { ...release, columns } };
}

/** The release beside a copy of its files, one of which is edited. */
export function withEditedFile<Result>(
  file: string,
  edit: (text: string) => string,
  work: (builds: Builds) => Promise<Result>,
): Promise<Result> {
  return inScratch((folder) => {
    for (const name of ['package.json', 'dist', 'docs/schemas']) {
      cpSync(join(release.folder, name), join(folder, name), { recursive: true });
    }
    symlinkSync(join(release.folder, 'node_modules'), join(folder, 'node_modules'));
    const path = join(folder, file);
    writeFileSync(path, edit(readFileSync(path, 'utf8')));
    return work({ release, today: { ...release, folder } });
  });
}
