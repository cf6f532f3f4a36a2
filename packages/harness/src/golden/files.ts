import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AnyEngine } from '@stepcade/core';
import { ENGINES } from './engines';

type GoldenFile = [name: string, engine: AnyEngine, text: string];

/** The folder of files that a release wrote, which every later one must open. */
export const golden = fileURLToPath(new URL('../../golden', import.meta.url));

export const readGolden = (name: string): string => readFileSync(join(golden, name), 'utf8');

/** The items of a file of answers. */
export function goldenAnswers(name: string): unknown[] {
  const lines = readGolden(`${name}.answers.jsonl`).trimEnd().split('\n');
  return lines.map((line) => JSON.parse(line));
}

function engineOf(name: string): AnyEngine {
  const engine = ENGINES.find(({ id }) => name.startsWith(id));
  assert(engine, `The golden file ${name} is named for no engine`);
  return engine;
}

/** Throws if there are none, since a test of each would then pass without testing anything. */
export function goldenFiles(kind: 'replay' | 'save' | 'scores'): GoldenFile[] {
  const names = readdirSync(golden).filter((name) => name.includes(`.${kind}`));
  assert(names.length > 0, `There is no golden ${kind} file`);
  return names.map((name) => [name, engineOf(name), readGolden(name)]);
}
