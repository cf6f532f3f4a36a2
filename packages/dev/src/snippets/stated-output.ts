// A program states what a call of `console` prints in `// =>` comments after it. This holds it to that.
import ts from 'typescript';
import { lineAt } from './programs';

/** What each call printed, over all the times that it ran, by the call's offset in the code. */
export type Printed = Readonly<Record<number, string>>;

interface Span {
  readonly start: number;
  readonly end: number;
}

const ANYTHING = '…';
const STATEMENT = /\/\/ *=>(.*)/g;
const COMMENT = /\/\/.*|\/\*.*/g;

/** Past the rest of the line and any closing brackets, so that the output of a loop can be stated below it. */
const UP_TO_THE_NEXT_CODE = /^(?:(?!\/[/*]|console\.).)*(?:[\s;,)\]}]|\/\/.*|\/\*[\s\S]*?\*\/)*/;
const COMMENT_ON_THE_NEXT_CODE = /\n *\n(?: *\/\/(?! *=>).*\n)+ *$/;

export function consoleCallsIn(code: string): Span[] {
  const file = ts.createSourceFile('program.ts', code, ts.ScriptTarget.Latest);
  const calls: Span[] = [];
  function visit(node: ts.Node): void {
    const isConsoleCall = ts.isCallExpression(node) && /^console\.\w+$/.test(node.expression.getText(file));
    if (isConsoleCall) calls.push({ start: node.getStart(file), end: node.end });
    ts.forEachChild(node, visit);
  }
  visit(file);
  return calls;
}

/** The comments that are about a call: all up to the next code, but for any that an empty line sets apart above it. */
function commentsAfter(code: string, { end }: Span): { text: string; offset: number }[] {
  const [gap = ''] = code.slice(end).match(UP_TO_THE_NEXT_CODE) ?? [];
  const isLast = end + gap.length === code.length;
  const about = isLast ? gap : gap.replace(COMMENT_ON_THE_NEXT_CODE, '');
  return [...about.matchAll(COMMENT)].map(({ 0: text, index }) => ({ text, offset: end + index }));
}

const squeeze = (text: string) => text.replace(/\s+/g, ' ').trim();
const escapeForRegExp = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

function matches(stated: string, printed: string): boolean {
  const pattern = squeeze(stated).split(ANYTHING).map(escapeForRegExp).join('.*');
  return new RegExp(`^${pattern}$`).test(squeeze(printed));
}

function mismatchOf(stated: string, printed: string | undefined): string | undefined {
  if (printed === undefined) return 'output is stated for a call that never ran';
  if (stated.includes(ANYTHING) && squeeze(stated.replaceAll(ANYTHING, '')) === '') {
    return `${ANYTHING} alone states nothing`;
  }
  return matches(stated, printed) ? undefined : `stated\n${stated}\nbut printed\n${printed.trimEnd()}`;
}

/** Every way in which the comments of a program differ from what it printed, or escape the comparison. */
export function outputProblems(code: string, printed: Printed): string[] {
  const problems: string[] = [];
  const report = (offset: number, problem: string) => problems.push(`line ${lineAt(code, offset)}: ${problem}`);
  const unclaimed = new Map([...code.matchAll(STATEMENT)].map(({ 1: text, index }) => [index, text.trim()]));

  for (const call of consoleCallsIn(code)) {
    const stated: string[] = [];
    for (const { text, offset } of commentsAfter(code, call)) {
      const line = unclaimed.get(offset);
      unclaimed.delete(offset);
      if (line !== undefined) stated.push(line);
      else report(offset, `"${text}" is not checked: state output with "// =>", and put a remark above the call`);
    }
    const mismatch = stated.length > 0 && mismatchOf(stated.join('\n'), printed[call.start]);
    if (mismatch) report(call.start, mismatch);
  }
  for (const offset of unclaimed.keys()) report(offset, '"// =>" follows no call of console');
  return problems;
}
