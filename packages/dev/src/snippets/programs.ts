// Finds the programs in the docs: a page's blocks together are one, and so is each @example.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { rootNameOf } from '../single-packages';
import { publicPackages, root, sourcesIn } from '../workspace.mjs';

export interface Program {
  /** The file that it comes from, and for an example the line. */
  readonly name: string;
  /** Padded with empty lines, so that a line has the number that it has in that file. */
  readonly code: string;
}

const BLOCK = /^( *)```(?:ts|js)\n(.*?)^\1```/gms;
const DOC_COMMENT = /^ *\/\*\*.*?\*\//gms;

const manual = readdirSync(join(root, 'docs'), { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.md') && !file.startsWith('site'))
  .map((file) => join(root, 'docs', file));
const readmes = publicPackages.map(({ folder }) => join(folder, 'README.md')).filter(existsSync);

export const pages = [join(root, 'README.md'), ...manual, ...readmes];
export const sources = publicPackages.flatMap(({ folder }) => sourcesIn(folder));

export const lineAt = (text: string, offset: number): number => text.slice(0, offset).split('\n').length;

/** Each block shows its own imports, but a program may import a name only once. */
function withoutRepeatedImports(code: string): string {
  const imported = new Set<string>();
  return code.replace(/(?<=^ *import (?:type )?\{)[^}]*/gm, (list) =>
    list.replace(/(?:type )?(?:\w+ as )?(\w+),?/g, (item, name) => {
      if (imported.has(name)) return '';
      imported.add(name);
      return item;
    }),
  );
}

function codeIn(markdown: string, firstLine: number): string {
  const lines: string[] = [];
  for (const { 2: block, index } of markdown.matchAll(BLOCK)) {
    const fence = firstLine + lineAt(markdown, index) - 1;
    while (lines.length < fence) lines.push('');
    lines.push(...block.split('\n'));
  }
  return withoutRepeatedImports(lines.join('\n')).replace(/(?<=')@stepcade\/[\w/-]+/g, rootNameOf);
}

function examplesIn(name: string, source: string): Program[] {
  const examples: Program[] = [];
  for (const { 0: comment, index } of source.matchAll(DOC_COMMENT)) {
    let line = lineAt(source, index);
    for (const part of comment.replace(/^ +\* ?/gm, '').split(/^(?=@example)/m)) {
      examples.push({ name: `${name}:${line}`, code: codeIn(part, line) });
      line += part.split('\n').length - 1;
    }
  }
  return examples;
}

/** The programs in the text of a page or of a source file. */
export function programsInText(name: string, text: string): Program[] {
  const programs = name.endsWith('.md') ? [{ name, code: codeIn(text, 1) }] : examplesIn(name, text);
  return programs.filter(({ code }) => code !== '');
}

export function programsIn(files: readonly string[]): Program[] {
  return files.flatMap((file) => programsInText(relative(root, file), readFileSync(file, 'utf8')));
}
