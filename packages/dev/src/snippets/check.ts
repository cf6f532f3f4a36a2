// Type-checks and runs programs. Give a folder inside the root package, where `stepcade/core` resolves as for a user.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { checkTypes } from '../compiler';
import { root } from '../workspace.mjs';
import type { Program } from './programs';
import { consoleCallsIn, outputProblems, type Printed } from './stated-output';

const RUNNER = join(root, 'packages/dev/src/snippets/runner.mjs');
const TIMEOUT_MS = 100_000;

const COMPILER_OPTIONS = {
  strict: true,
  skipLibCheck: true,
  target: 'es2022',
  module: 'nodenext',
  moduleDetection: 'force',
  types: ['node'],
  typeRoots: [join(root, 'packages/dev/node_modules/@types')],
};

function write(folder: string, name: string, extension: string, text: string): string {
  const file = `${name.replace(/\W/g, '-')}.${extension}`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, file), text);
  return file;
}

/** Throws with the compiler's messages, whose line numbers are those of the page or the source file. */
export function checkProgramTypes(folder: string, programs: readonly Program[]): void {
  const files = programs.map(({ name, code }) => write(folder, name, 'ts', code));
  write(folder, 'tsconfig', 'json', JSON.stringify({ compilerOptions: COMPILER_OPTIONS, files }));
  checkTypes(folder);
}

/** The program as JavaScript in which each call of `console` tells the runner where it stands. */
function instrument(code: string): string {
  const marked = consoleCallsIn(code).reduceRight(
    (text, { start }) => `${text.slice(0, start)}consoleAt(${start})${text.slice(start + 'console'.length)}`,
    code,
  );
  return ts.transpile(marked, { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.ESNext });
}

/** Runs programs in one process, since starting one costs more than most of them do. Starts another after a failure. */
function runTogether(folder: string, programs: readonly Program[]): [string, string[]][] {
  if (programs.length === 0) return [];
  const files = programs.map(({ name, code }) => write(folder, name, 'mjs', instrument(code)));
  const report = write(folder, 'report', 'jsonl', '');
  const options = { cwd: folder, encoding: 'utf8', timeout: TIMEOUT_MS } as const;
  const { status, signal, stdout, stderr } = spawnSync(process.execPath, [RUNNER, report, ...files], options);

  const lines = readFileSync(join(folder, report), 'utf8').split('\n').slice(0, -1);
  const ended = lines.map((line, index): [string, string[]] => {
    const printed: Printed = JSON.parse(line);
    return [programs[index].name, outputProblems(programs[index].code, printed)];
  });
  const [failed, ...rest] = programs.slice(ended.length);
  if (!failed) return ended;
  const failure = `stopped early with ${status ?? signal}:\n${stdout}${stderr}`;
  return [...ended, [failed.name, [failure]], ...runTogether(folder, rest)];
}

/** Runs programs, and gives the problems of each by its name. */
export function runPrograms(folder: string, programs: readonly Program[]): Map<string, string[]> {
  // Node's test runner reports once in a process.
  const alone = programs.filter(({ code }) => code.includes("'node:test'"));
  const together = programs.filter((program) => !alone.includes(program));
  const batches = [together, ...alone.map((program) => [program])];
  return new Map(batches.flatMap((batch) => runTogether(folder, batch)));
}
