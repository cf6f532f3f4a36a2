import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { columns } from '@stepcade/columns';
import type { AnyEngine } from '@stepcade/core';
import { fantasyLand } from '@stepcade/fantasy-land';
import { maze } from '@stepcade/maze';
import { tetromino } from '@stepcade/tetromino';
import { versus } from '@stepcade/tetromino/versus';

type GoldenFile = [name: string, engine: AnyEngine, text: string];

const ENGINES: readonly AnyEngine[] = [tetromino, versus, columns, maze, fantasyLand];

/** The folder of files that a release wrote, which every later one must open. */
export const golden = fileURLToPath(new URL('../files', import.meta.url));

export const readGolden = (name: string): string => readFileSync(join(golden, name), 'utf8');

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
