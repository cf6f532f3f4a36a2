// What users may rely on. `vitest -u` rewrites the reports: a change that takes anything out of one is a break.
import ts from 'typescript';
import { expect, test } from 'vitest';
import { sandbox } from '../../cli/src/command.fixture';
import { root, subpaths } from '../src/workspace.mjs';

test('the exports and their types are those in the report', async () => {
  const files = subpaths.map((subpath) => `${root}dist/${subpath.replace('/', '-')}.d.ts`);
  const program = ts.createProgram(files, {
    noLib: true,
    types: [],
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  });
  const checker = program.getTypeChecker();
  const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });
  const print = (node) => printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile());
  const report = subpaths.flatMap((subpath, at) =>
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(files[at])))
      .map((symbol) => {
        const declaration = checker.getAliasedSymbol(symbol).declarations.map(print).join('\n');
        return `// stepcade/${subpath} ${symbol.name}\n${declaration.replaceAll(/\$\d+\b/g, '')}\n`;
      })
      .sort(),
  );
  await expect(report.join('\n')).toMatchFileSnapshot('../reports/exports.txt');
});

test('the commands and their flags are those in the report', async (context) => {
  const box = sandbox(context);
  async function usageOf(command) {
    const help = await box.output(`${command}--help`);
    const [usage] = help.match(/(?<=^Usage: ).*/);
    const flags = help.match(/^ {2}-\S+( \S+)*/gm);
    const inner =
      help
        .split('\nCommands:\n')[1]
        ?.split('\n\n')[0]
        .match(/(?<=^ {2})(?!help)\w+/gm) ?? [];
    return [usage, ...flags, ...(await Promise.all(inner.map((name) => usageOf(`${command}${name} `))))].join('\n');
  }
  await expect(`${await usageOf('')}\n`).toMatchFileSnapshot('../reports/commands.txt');
});
