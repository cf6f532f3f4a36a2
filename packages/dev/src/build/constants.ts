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

function isAssigned(node: ts.Identifier): boolean {
  const { parent } = node;
  if (ts.isBinaryExpression(parent)) {
    const { kind } = parent.operatorToken;
    return parent.left === node && kind >= ts.SyntaxKind.FirstAssignment && kind <= ts.SyntaxKind.LastAssignment;
  }
  const isCounted = ts.isPrefixUnaryExpression(parent) || ts.isPostfixUnaryExpression(parent);
  return isCounted && [ts.SyntaxKind.PlusPlusToken, ts.SyntaxKind.MinusMinusToken].includes(parent.operator);
}

/** esbuild's bundles turn each top-level `const` into a `var`, which V8 cannot fold. This turns them back. */
export function withConstants(path: string, text: string): string {
  const file = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true, ts.ScriptKind.JS);
  const assigned = new Set<string>();
  function visit(node: ts.Node): void {
    if (ts.isIdentifier(node) && isAssigned(node)) assigned.add(node.text);
    node.forEachChild(visit);
  }
  visit(file);

  const isConstant = ({ name, initializer }: ts.VariableDeclaration) => initializer && !assigned.has(name.getText());
  const starts = file.statements
    .filter(ts.isVariableStatement)
    .filter(({ declarationList }) => declarationList.declarations.every(isConstant))
    .map((statement) => statement.getStart())
    .filter((start) => text.startsWith('var ', start));
  return starts.reduceRight((code, start) => `${code.slice(0, start)}const${code.slice(start + 'var'.length)}`, text);
}
