// Scores are comparable only under the same options and rules, so each set of them has a list of its own. A hash names a new
// list, but cannot find an old one, since every option that a game gains changes it. So lists are found by content.
import { existsSync } from 'node:fs';
import type { ScoreTable } from '@stepcade/arena';
import { type AnyEngine, hashState, StepcadeError } from '@stepcade/core';
import { newestConfig } from '@stepcade/core/internal';
import { readJson } from './read';
import { gameFolder, listPath, namesIn } from './score-lists';

const STANDARD = 'standard';
const CUSTOM = /^custom-[0-9a-f]{8}$/;

const hashOf = (engine: AnyEngine, config: unknown) => hashState(newestConfig(engine, config));

/** The names that stand for these options, best first. The later ones serve when a list has taken an earlier in vain. */
function namesFor(engine: AnyEngine, config: unknown): string[] {
  const hash = hashOf(engine, config);
  const customs = (hash.match(/.{8}/g) ?? []).map((part) => `custom-${part}`);
  return hash === hashOf(engine, {}) ? [STANDARD, ...customs] : customs;
}

/** Whether a name stands for other options than these. */
export function isMisnamed(engine: AnyEngine, list: string, config: unknown): boolean {
  const name = list.trim().toLowerCase();
  return (name === STANDARD || CUSTOM.test(name)) && !namesFor(engine, config).includes(name);
}

/** Whether a list takes games of these options and rules, or null if it is not there or cannot be read. */
function takes(engine: AnyEngine, list: string, config: unknown): boolean | null {
  const path = listPath(engine, list);
  if (!existsSync(path)) return null;
  try {
    const table: Partial<ScoreTable> = Object(readJson(path));
    const { rulesVersion = engine.rulesVersion } = table;
    return hashOf(engine, table.config ?? null) === hashOf(engine, config) && rulesVersion === engine.rulesVersion;
  } catch (error) {
    // A damaged list is reported when it is shown, and must not keep scores out of the others.
    if (!(error instanceof StepcadeError)) throw error;
    return null;
  }
}

/** The list that games with these options enter, unless another is named. */
export function usualList(engine: AnyEngine, config: unknown): string {
  const names = namesFor(engine, config);
  const isVacant = (name: string) => takes(engine, name, config) !== false;
  if (names[0] === STANDARD && isVacant(STANDARD)) return STANDARD;
  const stored = namesIn(gameFolder(engine))
    .map((file) => file.replace(/\.json$/, ''))
    .find((name) => CUSTOM.test(name) && takes(engine, name, config));
  return stored ?? names.find(isVacant) ?? names[0];
}
