import { readFileSync } from 'node:fs';
import type { Options } from 'tsup';
import ts from 'typescript';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];

const IN_THE_COMMAND = /[\\/]packages[\\/]cli[\\/]/;

const isInert = (node: ts.Node) => ts.isArrowFunction(node) || ts.isLiteralExpression(node);

function topLevelValues(path: string, text: string): ts.Expression[] {
  return ts
    .createSourceFile(path, text, ts.ScriptTarget.Latest)
    .statements.filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => declarationList.declarations)
    .flatMap(({ initializer }) => initializer ?? []);
}

function markPure(code: string, { pos, end }: ts.Expression): string {
  return `${code.slice(0, pos)} /* @__PURE__ */ (() => (${code.slice(pos, end)}))()${code.slice(end)}`;
}

/**
 * An esbuild plugin that marks every top-level constant of the libraries as free of side effects, which all are.
 * A user's bundler cannot tell that of a call such as a schema's, and would keep it though nothing imported it.
 */
export const pureModules: Plugin = {
  name: 'pure-modules',
  setup(build) {
    build.onLoad({ filter: /\.ts$/ }, ({ path }) => {
      if (IN_THE_COMMAND.test(path)) return undefined;
      const text = readFileSync(path, 'utf8');
      const values = topLevelValues(path, text).filter((value) => !isInert(value));
      // From the end, so that no edit moves the place of one still to come.
      return { contents: values.reduceRight(markPure, text), loader: 'ts' };
    });
  },
};
