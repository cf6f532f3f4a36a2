// A journal is a hidden file of JSON lines: a header that says which tournament it is of, and then a line for each game.
import { appendFileSync, createReadStream, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { hashState } from '@stepcade/core';
import { attempt, causeOf, failCommand } from '../failure';

const PREFIX = '.journal-';

/** Tournaments that share a folder have a journal each. */
export const journalName = (header: object): string => `${PREFIX}${hashState(header).slice(0, 16)}`;

const namesIn = (folder: string) =>
  existsSync(folder) ? attempt(`Cannot read ${folder}`, () => readdirSync(folder)) : [];

/** The paths of the journals in a folder. */
export const journalsIn = (folder: string): string[] =>
  namesIn(folder)
    .filter((name) => name.startsWith(PREFIX) && name.endsWith('.jsonl'))
    .map((name) => join(folder, name));

/** Each line's value. One that is damaged, as the last is after a kill, gives `undefined`. */
export async function* linesOf(path: string): AsyncGenerator<unknown> {
  const input = createReadStream(path);
  try {
    for await (const line of createInterface({ input, crlfDelay: Infinity })) if (line.trim()) yield parsed(line);
  } catch (error) {
    failCommand(`Cannot read ${path}: ${causeOf(error)}`);
  } finally {
    input.destroy();
  }
}

function parsed(line: string): unknown {
  try {
    return JSON.parse(line.trim());
  } catch {
    return undefined;
  }
}

export function journalFile(folder: string, header: object) {
  const name = journalName(header);
  const path = join(folder, `${name}.jsonl`);
  const writing = (write: () => void) => attempt(`Cannot write ${path}`, write);
  return {
    path,
    /** Starts it afresh. */
    begin: () =>
      writing(() => {
        mkdirSync(folder, { recursive: true });
        writeFileSync(path, JSON.stringify(header));
      }),
    /** A line starts with its line end, so that it never continues one that a kill cut short. */
    append: (entries: readonly unknown[]) =>
      writing(() => appendFileSync(path, entries.map((entry) => `\n${JSON.stringify(entry)}`).join(''))),
    /** Removes it, and any scratch file that a killed run named after it. */
    remove() {
      for (const each of namesIn(folder))
        if (each.startsWith(name)) writing(() => rmSync(join(folder, each), { force: true }));
    },
  };
}
