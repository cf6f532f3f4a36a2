// A journal is a hidden file of JSON lines: a head that says which contest it is of, a line for each game, and once
// the contest has ended, its outcome.
import { createHash } from 'node:crypto';
import { appendFileSync, createReadStream, existsSync, mkdirSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Matches, Tournament } from '@stepcade/arena';
import { ranksIn } from '@stepcade/arena/internal';
import type { Seed } from '@stepcade/core';
import { isRecord, seedSchema } from '@stepcade/core/internal';
import * as v from 'valibot';
import { attempt, causeOf, failCommand } from '../failure';
import { accessOf, OWNER_ONLY } from '../files/access';
import { jsonOrText } from '../files/read';
import { replaceFile } from '../files/replace';
import type { Result } from './batch';
import type { Fixture } from './replay-folder';

/** All that a game's result depends on, but for its seed and its bots, each with what a message calls it. */
export const SETTINGS = {
  command: 'the command',
  game: 'the game',
  config: 'the options',
  maxActions: '--max-actions',
  maxWork: '--max-work',
  pace: '--pace',
  moveMs: '--move-ms',
  thinkMs: '--think-ms',
  verify: '--verify',
} as const;

export type Settings = Readonly<Record<keyof typeof SETTINGS, unknown>>;

export interface Head extends Settings {
  readonly format: number;
  readonly names: readonly string[];
  /** Format 1 did not keep them. */
  readonly seeds?: readonly Seed[];
  readonly isSecret?: boolean;
}

export interface Line {
  readonly fixture: Fixture;
  /** What each of its entrants was, which changes with their files. */
  readonly bots: readonly string[];
  readonly result: Result;
  readonly picture?: string;
  /** Ties the result to its replay's file. A game for which it does not hold is played again. */
  readonly seal: string;
}

export type Outcome = Tournament<unknown> | Matches<unknown>;

export interface StoredJournal {
  readonly path: string;
  readonly head: Head;
  readonly lines: readonly Line[];
  /** Only if its last run played every game. */
  readonly outcome?: Outcome;
}

export const FORMAT = 2;

const PREFIX = '.journal-';

export const journalPath = (folder: string, name: string): string => join(folder, `${PREFIX}${name}.jsonl`);

export const botOf = (identity: string | undefined, whole: boolean): string => `${whole ? 'whole:' : ''}${identity}`;

export const sealOf = (fixture: Fixture, result: unknown, replay: string | null): string =>
  createHash('sha256')
    .update(JSON.stringify([fixture, result]))
    .update(replay ?? '')
    .digest('hex');

const lineSchema = v.object({
  fixture: v.object({ names: v.array(v.string()), seed: seedSchema }),
  result: v.object({}),
  seal: v.string(),
});

const headSchema = v.object({ format: v.literal(FORMAT), names: v.array(v.string()), seeds: v.array(seedSchema) });

const firstHeadSchema = v.object({
  format: v.literal(1),
  entrants: v.array(v.object({ name: v.string(), whole: v.boolean() })),
  bots: v.array(v.string()),
});

export async function journalsIn(folder: string): Promise<StoredJournal[]> {
  const names = existsSync(folder) ? attempt(`Cannot read ${folder}`, () => readdirSync(folder)) : [];
  const own = names.filter((name) => name.startsWith(PREFIX) && name.endsWith('.jsonl'));
  return Promise.all(own.sort().map((name) => readJournal(join(folder, name))));
}

/** One whose head is damaged is of no contest. A damaged line, as the last is after a kill, is left out. */
async function readJournal(path: string): Promise<StoredJournal> {
  const [head, ...rest] = await valuesIn(path);
  const lines = rest.filter((value) => v.is(lineSchema, value)) as unknown[] as Line[];
  if (v.is(firstHeadSchema, head)) return fromFirstFormat(path, head, lines);
  if (!v.is(headSchema, head)) return { path, head: { format: 0, names: [] } as object as Head, lines: [] };
  const last = rest.at(-1);
  return { path, head: head as object as Head, lines, outcome: isRecord(last) ? (last.outcome as Outcome) : undefined };
}

/** Its head named the bots. */
function fromFirstFormat(
  path: string,
  head: v.InferOutput<typeof firstHeadSchema>,
  lines: readonly Line[],
): StoredJournal {
  const bots = new Map(head.entrants.map(({ name, whole }, at) => [name, botOf(head.bots[at], whole)]));
  return {
    path,
    head: { ...head, names: [...bots.keys()] } as object as Head,
    lines: lines.map((line) => ({ ...line, bots: line.fixture.names.map((name) => bots.get(name) ?? '') })),
  };
}

/** A match's result as it is today. Format 1 had no `ranks` or `reasons`, and its seals are of the result as it was. */
export function resultIn({ result }: Line): Result {
  if (!('scores' in result) || result.ranks) return result;
  const { entrants, seed, winner, scores, actions, outcome, reason } = result;
  const ranks = ranksIn(result);
  const forfeit = reason !== undefined && { reason, reasons: ranks.map((rank) => (rank === 1 ? null : reason)) };
  return { entrants, seed, winner, ranks, scores, actions, outcome, ...forfeit };
}

async function valuesIn(path: string): Promise<unknown[]> {
  const input = createReadStream(path);
  const values: unknown[] = [];
  try {
    for await (const line of createInterface({ input, crlfDelay: Infinity }))
      if (line.trim()) values.push(jsonOrText(line.trim()));
  } catch (error) {
    failCommand(`Cannot read ${path}: ${causeOf(error)}`);
  }
  return values;
}

/** A line starts with its line end, so that it never continues one that a kill cut short. */
const textOf = (value: unknown) => `\n${JSON.stringify(value)}`;

export function writeJournal(path: string, head: Head, lines: Iterable<Line | { readonly outcome: Outcome }>): void {
  const folder = dirname(path);
  attempt(`Cannot write to the folder ${folder}`, () => mkdirSync(folder, { recursive: true }));
  const owner = head.isSecret ? accessOf(folder) : undefined;
  const text = JSON.stringify(head) + Array.from(lines, textOf).join('');
  replaceFile(path, text, { access: owner && { ...owner, mode: OWNER_ONLY } });
}

export function appendToJournal(path: string, line: Line): void {
  attempt(`Cannot write ${path}`, () => appendFileSync(path, textOf(line)));
}
