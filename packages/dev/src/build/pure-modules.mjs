import { readFileSync } from 'node:fs';
import ts from 'typescript';

const isInert = (node) => ts.isArrowFunction(node) || ts.isLiteralExpression(node);

/**
 * An esbuild plugin that marks every top-level constant of the libraries as free of side effects, which all are.
 * A user's bundler cannot tell that of a call such as a schema's, and would keep it though nothing imported it.
 */
export const pureModules = {
  name: 'pure-modules',
  setup(build) {
    build.onLoad({ filter: /\.ts$/ }, ({ path }) => {
      if (/[\\/]packages[\\/]cli[\\/]/.test(path)) return undefined;
      const text = readFileSync(path, 'utf8');
      const values = ts
        .createSourceFile(path, text, ts.ScriptTarget.Latest)
        .statements.filter(ts.isVariableStatement)
        .flatMap(({ declarationList }) => declarationList.declarations.flatMap(({ initializer }) => initializer ?? []))
        .filter((value) => !isInert(value));
      const wrap = (code, { pos, end }) =>
        `${code.slice(0, pos)} /* @__PURE__ */ (() => (${code.slice(pos, end)}))()${code.slice(end)}`;
      return { contents: values.reduceRight(wrap, text), loader: 'ts' };
    });
  },
};
