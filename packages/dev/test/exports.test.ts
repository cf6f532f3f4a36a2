import ts from 'typescript';
import { expect, test } from 'vitest';
import { root, subpaths } from '../src/workspace.mjs';

test('the exports, types included, are those in the report; `vitest -u` adds new ones', async () => {
  const files = subpaths.map((subpath) => `${root}dist/${subpath.replace('/', '-')}.d.ts`);
  const program = ts.createProgram(files, {
    noLib: true,
    types: [],
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  });
  const checker = program.getTypeChecker();
  const report = subpaths.flatMap((subpath, at) => {
    const names = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(files[at])));
    return names.map(({ name }) => `stepcade/${subpath} ${name}\n`).sort();
  });
  await expect(report.join('')).toMatchFileSnapshot('../exports.txt');
});
