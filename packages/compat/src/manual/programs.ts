import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readManifest } from '../../../dev/src/workspace.mjs';

/** Code by file name. */
export type Programs = Readonly<Record<string, string>>;

const isSource = (file: string) => file.endsWith('.ts') && !/\.(test|fixture)\.ts$/.test(file);

function filesUnder(release: string, folder: string): string[] {
  const names = readdirSync(join(release, folder), { recursive: true, encoding: 'utf8' });
  return names.sort().map((name) => join(folder, name));
}

function documentedFiles(release: string): string[] {
  const packages = readdirSync(join(release, 'packages')).map((name) => join('packages', name));
  const published = packages.filter((folder) => !readManifest(join(release, folder)).private);
  return [
    'README.md',
    ...filesUnder(release, 'docs').filter((file) => file.endsWith('.md')),
    ...published.map((folder) => join(folder, 'README.md')),
    ...published.flatMap((folder) => filesUnder(release, join(folder, 'src')).filter(isSource)),
  ];
}

function blocksIn(release: string, file: string): string[] {
  const text = readFileSync(join(release, file), 'utf8');
  const prose = isSource(file) ? text.replace(/^ \* ?/gm, '') : text;
  return Array.from(prose.matchAll(/^```(?:ts|js)\n(.*?)^```/gms), ([, code]) => code);
}

function withoutRepeatedImports(code: string): string {
  const imported = new Set<string>();
  return code.replace(/(?<=^import \{ ).*(?= \})/gm, (list) => {
    const fresh = list.split(', ').filter((name) => !imported.has(name));
    for (const name of fresh) imported.add(name);
    return fresh.join(', ');
  });
}

/** A page's blocks are one program, since a later block may use what an earlier one made. */
export function pagePrograms(release: string): Programs {
  const programs: Record<string, string> = {};
  for (const file of documentedFiles(release)) {
    const blocks = blocksIn(release, file);
    if (blocks.length === 0) continue;
    const code = blocks.join('\n').replaceAll("'@stepcade/", "'stepcade/");
    programs[`${file.replace(/\W/g, '-')}.ts`] = withoutRepeatedImports(code);
  }
  return programs;
}

export function examplePrograms(release: string): Programs {
  const folder = join(release, 'examples');
  const names = readdirSync(folder).filter((name) => name.endsWith('.mjs'));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
}
