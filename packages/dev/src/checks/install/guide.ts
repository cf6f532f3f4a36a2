// Follows "Writing an engine" as a reader would, in a folder where the package is installed.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkTypes } from '../../compiler';
import { capture, run } from '../../run';
import { readManifest, root } from '../../workspace.mjs';
import { blocksOf } from '../blocks';
import { closeTerminal, ends, openTerminal, press, sees, start } from '../terminal/tmux';

const GUIDE = 'docs/guides/writing-an-engine.md';

/** The guide's lines that hold a schema, as zod writes them. */
const ZOD_LINES = {
  'import * as v': "import { z } from 'zod';",
  'const count =': 'const count = z.int().min(0);',
  'const digit =': 'const digit = count.min(1).max(100);',
  '  options:': '  options: z.strictObject({ dial: digit.default(20), seconds: digit.default(30) }),',
  '  state:': '  state: z.strictObject({ code: digit, low: digit, high: digit, ticksLeft: count, score: count }),',
};

function withZod(code: string): string {
  const swapped = (line: string) => Object.entries(ZOD_LINES).find(([opening]) => line.startsWith(opening))?.[1];
  const result = code
    .split('\n')
    .map((line) => swapped(line) ?? line)
    .join('\n');
  assert.doesNotMatch(result, /valibot|\bv\./);
  return result;
}

const INFERRED_TYPES = `
import type { ActionOf, EventOf, ReasonOf, ViewOf } from 'stepcade/core';
type Same<A, B> = [A] extends [B] ? ([B] extends [A] ? (0 extends 1 & A ? false : true) : false) : false;
export const action: Same<ActionOf<typeof safecracker>, { type: 'guess'; code: number } | { type: 'tick'; n?: number }> = true;
export const event: Same<EventOf<typeof safecracker>['type'], 'higher' | 'lower' | 'opened' | 'alarm'> = true;
export const reason: Same<ReasonOf<typeof safecracker>, 'ruled-out' | 'game-over'> = true;
export const view: Same<keyof ViewOf<typeof safecracker>, 'low' | 'high' | 'ticksLeft' | 'score'> = true;
// @ts-expect-error: there is no such option
safecracker.init(1, { dail: 3 });
`;

/** What each of the guide's commands must print, after `play`. */
const OUTPUTS = [/1 +random/, /8 of 8 replays verified/, /0 ticks left/, /1 +ANN/, /1 +ANN/];

export async function followGuide(folder: string): Promise<void> {
  const { zod } = readManifest(join(root, 'packages/core')).devDependencies ?? {};
  run(folder, 'npm', 'install', '--loglevel=error', `zod@${zod}`);
  const [game, _firstGuess, laws] = blocksOf(GUIDE, 'js');
  for (const [name, code] of Object.entries({ safecracker: game, zodcracker: withZod(game) })) {
    writeFileSync(join(folder, `${name}.mjs`), code);
    writeFileSync(join(folder, `${name}.test.mjs`), code + laws);
    writeFileSync(join(folder, `typed-${name}.mts`), code + INFERRED_TYPES);
    assert.match(
      capture(folder, process.execPath, '--test-reporter=tap', `${name}.test.mjs`),
      /# pass [1-9]\d*\n# fail 0/,
    );
    checkTypes(folder, '--strict', '--module', 'nodenext', '--lib', 'es2022,dom', `typed-${name}.mts`);
  }

  process.env.STEPCADE_HOME = join(folder, 'home');
  const [_play, ...commands] = blocksOf(GUIDE, 'sh')[0].trim().split('\n');
  assert.equal(commands.length, OUTPUTS.length);
  commands.forEach((command, at) => {
    assert.match(capture(folder, 'npx', '--no', ...command.split(' ').slice(1)), OUTPUTS[at]);
  });
  await play(folder);
}

/** With a dial of 1, every guess opens the safe. */
async function play(folder: string): Promise<void> {
  openTerminal();
  try {
    const cli = join(folder, 'node_modules/stepcade/dist/cli.js');
    start(`play ${join(folder, 'safecracker.mjs')} --set dial=1 --set seconds=8 --initials BO`, cli);
    await sees(/1 to 1, \d+ ticks left, 0 opened.*> guess code 1/s);
    press('1', 'Enter');
    await sees(/1 opened/);
    await sees(/Game over/);
    press('Enter');
    await sees(/1 +BO +1 /);
    await ends(0);
  } finally {
    closeTerminal();
  }
}
