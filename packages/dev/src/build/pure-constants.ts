import ts from 'typescript';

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
 * Marks every top-level constant of a module as free of side effects, which all those of the libraries are.
 * A user's bundler cannot tell that of a call such as a schema's, and would keep it though nothing imported it.
 */
export function withPureConstants(path: string, text: string): string {
  const values = topLevelValues(path, text).filter((value) => !isInert(value));
  // From the end, so that no edit moves the place of one still to come.
  return values.reduceRight(markPure, text);
}
