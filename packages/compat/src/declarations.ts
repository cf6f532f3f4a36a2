import { createRequire } from 'node:module';
import type TypeScript from 'typescript';
import { entryPointOf, type ModuleFormat, subpathsOf } from './manifest';

/** What a build's declaration files say. */
export interface Declarations {
  /** Of types and of values. */
  exportNames(subpath: string): string[];
  /** The texts that a union allows, or that its members have as their `type`. */
  kindsOf(subpath: string, union: string): string[];
}

export function readDeclarations(folder: string, format: ModuleFormat): Declarations {
  // Loaded only here, since it takes a second and most parts of the check do without it.
  const ts: typeof TypeScript = createRequire(import.meta.url)('typescript');
  const fileOf = (subpath: string) => entryPointOf(folder, subpath, format).types;
  const program = ts.createProgram(subpathsOf(folder).map(fileOf), {
    strict: true,
    lib: ['lib.es2022.d.ts'],
    types: [],
    module: ts.ModuleKind.NodeNext,
  });
  const checker = program.getTypeChecker();

  function exportsOf(subpath: string): TypeScript.Symbol[] {
    const source = program.getSourceFile(fileOf(subpath));
    const module = source && checker.getSymbolAtLocation(source);
    if (!module) throw new Error(`Cannot read ${fileOf(subpath)}`);
    return checker.getExportsOfModule(module);
  }

  function kindsOf(subpath: string, union: string): string[] {
    const symbol = exportsOf(subpath).find(({ name }) => name === union);
    if (!symbol) throw new Error(`stepcade/${subpath} declares no ${union}`);
    const declared = checker.getDeclaredTypeOfSymbol(symbol);
    const tag = declared.getProperty('type');
    const kinds = tag ? checker.getTypeOfSymbol(tag) : declared;
    return (kinds.isUnion() ? kinds.types : [kinds]).map((kind) => {
      if (!kind.isStringLiteral()) throw new Error(`${union} is not a union of named kinds`);
      return kind.value;
    });
  }

  return { exportNames: (subpath) => exportsOf(subpath).map(({ name }) => name), kindsOf };
}
