// What users may rely on. `vitest -u` rewrites the reports: a change that takes anything out of one is a break.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { sandbox } from '../../cli/src/command.fixture';
import { root, subpaths } from '../src/workspace.mjs';

const declarationsOf = (subpath) => join(root, 'dist', `${subpath.replace('/', '-')}.d.ts`);
const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });
const print = (node) => printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile());

/** The bundler adds `$1` and so on to tell apart names that clash. */
const withoutSuffixes = (code) => code.replaceAll(/\$\d+\b/g, '');

function exportsOf(program, subpath) {
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(declarationsOf(subpath)));
  const entries = checker.getExportsOfModule(module).map((symbol) => {
    const declaration = checker.getAliasedSymbol(symbol).declarations.map(print).join('\n');
    return `// stepcade/${subpath} ${symbol.name}\n${withoutSuffixes(declaration)}\n`;
  });
  return entries.sort();
}

function commandsIn(help) {
  const section = /\nCommands:\n(.*?)(?:\n\n|$)/s.exec(help)?.[1] ?? '';
  return section.match(/(?<=^ {2})(?!help)\w+/gm) ?? [];
}

/** The usage line and the flags of a command, and of every command under it. */
async function usageOf(box, words) {
  const help = await box.output([...words, '--help'].join(' '));
  const [usage] = help.match(/(?<=^Usage: ).*/);
  const flags = help.match(/^ {2}-\S+( \S+)*/gm);
  const inner = await Promise.all(commandsIn(help).map((name) => usageOf(box, [...words, name])));
  return [usage, ...flags, ...inner].join('\n');
}

test('the exports and their types are those in the report', async () => {
  const program = ts.createProgram(subpaths.map(declarationsOf), {
    noLib: true,
    types: [],
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  });
  const report = subpaths.flatMap((subpath) => exportsOf(program, subpath));
  await expect(report.join('\n')).toMatchFileSnapshot('../reports/exports.txt');
});

test.each(subpaths)('stepcade/%s loads no chunk that it takes nothing from', (subpath) => {
  const code = readFileSync(join(root, 'dist', `${subpath.replace('/', '-')}.js`), 'utf8');
  expect(code).not.toMatch(/^import '/m);
});

test('the commands and their flags are those in the report', async (context) => {
  const report = await usageOf(sandbox(context), []);
  await expect(`${report}\n`).toMatchFileSnapshot('../reports/commands.txt');
});
