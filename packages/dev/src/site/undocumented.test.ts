import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Application, TSConfigReader } from 'typedoc';
import { beforeAll, expect, test } from 'vitest';
import { undocumentedIn } from './undocumented';

const comment = (...lines: string[]) => `/**\n${lines.map((line) => ` * ${line}\n`).join('')} */`;
const EXAMPLE = ['@example', '```ts', "import { x } from 'stepcade/x';", '```'];
const NO_EXAMPLE = 'an @example in a ts block, with its imports';

const SOURCE = `
${comment('Doubles.', '@param n - A number.', '@returns Twice that.', ...EXAMPLE)}
export function whole(n: number): number { return 2 * n; }
export function bare(n: number): number { return n; }
${comment('Waits.', '@param options - How.', '@example', 'wait({ ms: 1 })')}
export function wait(options: { ms: number }): void {}
/** A player. */
export type Bot = () => number;
/** Plays. */
export const bot: Bot = [() => 1][0];
/** Rules. */
export interface Engine {
  /** Starts. */
  init(): void;
  step(): void;
}
/** A game. */
export declare const engine: Engine;
/** The limit. */
export const LIMIT = 3;
/** What happened. */
export type Event = { type: 'won' } | { type: 'moved';
  /** Where. */
  path: {
    /** 200. */
    x: number;
  }[];
};
`;

let gaps: string[];

beforeAll(async () => {
  const folder = mkdtempSync(join(tmpdir(), 'stepcade-comments-'));
  const entry = join(folder, 'x.ts');
  const tsconfig = join(folder, 'tsconfig.json');
  writeFileSync(entry, SOURCE);
  writeFileSync(tsconfig, JSON.stringify({ compilerOptions: { lib: ['es5'], types: [] } }));
  const options = { name: 'x', skipErrorChecking: true, disableSources: true, alwaysCreateEntryPointModule: true };
  const app = await Application.bootstrap({ ...options, entryPoints: [entry], tsconfig }, [new TSConfigReader()]);
  const project = await app.convert();
  gaps = project ? undocumentedIn(project) : [];
  rmSync(folder, { recursive: true });
}, 120_000);

test.each([
  ['bare', `a purpose; ${NO_EXAMPLE}; @param n; @returns`],
  ['wait', `${NO_EXAMPLE}; a comment on the field ms`],
  ['bot', NO_EXAMPLE],
  ['engine', NO_EXAMPLE],
  ['Engine', 'a comment on the field step'],
  ['Event', 'a comment on the field x'],
])('%s lacks %s', (name, gap) => {
  expect(gaps).toContain(`x.${name} lacks ${gap}`);
});

test.each(['whole', 'Bot', 'LIMIT'])('%s lacks nothing', (name) => {
  expect(gaps).not.toContainEqual(expect.stringContaining(`x.${name} `));
});
