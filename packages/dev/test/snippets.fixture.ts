import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { rootNameOf } from '../src/single-packages';
import { publicPackages, root, sourcesIn } from '../src/workspace.mjs';

const manual = readdirSync(join(root, 'docs'), { recursive: true })
  .filter((file) => file.endsWith('.md') && !file.startsWith('site'))
  .map((file) => join(root, 'docs', file));
const readmes = publicPackages.map(({ folder }) => join(folder, 'README.md')).filter(existsSync);

export const pages = [join(root, 'README.md'), ...manual, ...readmes];

function blocksIn(file) {
  const text = readFileSync(file, 'utf8');
  const markdown = file.endsWith('.md') ? text : text.replace(/^ +\* ?/gm, '');
  return [...markdown.matchAll(/^```(?:ts|js)\n(.*?)^```/gms)].map(([, code]) => code);
}

function withoutRepeatedImports(code) {
  const imported = new Set();
  return code.replace(/(?<=^import \{ ).*(?= \})/gm, (list) => {
    const fresh = list.split(', ').filter((name) => !imported.has(name));
    for (const name of fresh) imported.add(name);
    return fresh.join(', ');
  });
}

/** A file's blocks are one program, so that a later block can use what an earlier one made. */
function programsIn(files) {
  const programs = files.map((file) => {
    const code = blocksIn(file)
      .join('\n')
      .replace(/(?<=')@stepcade\/[\w/-]+/g, rootNameOf);
    return { name: relative(root, file).replace(/\W/g, '-'), code: withoutRepeatedImports(code) };
  });
  return programs.filter(({ code }) => code !== '');
}

export const pagePrograms = programsIn(pages);
export const examplePrograms = programsIn(publicPackages.flatMap(({ folder }) => sourcesIn(folder)));
