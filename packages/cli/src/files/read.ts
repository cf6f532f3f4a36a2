import { closeSync, fstatSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { limits, StepcadeError } from '@stepcade/core';
import { parseJson, parseReplayText } from '@stepcade/core/internal';
import { attempt } from '../failure';

/** Reads a file or a pipe, but never more of it than the limit. */
export function readBytes(path: string): Buffer {
  return attempt(`Cannot read ${path}`, () => {
    const tooLarge = () => new StepcadeError('too-large', `it is larger than the limit of ${limits.bytes} bytes`);
    const file = openSync(path, 'r');
    try {
      const { size } = fstatSync(file);
      if (size > limits.bytes) throw tooLarge();
      const chunks: Buffer[] = [];
      for (let total = 0; total <= limits.bytes; ) {
        const chunk = Buffer.allocUnsafe(Math.max(size - total, 4096));
        const count = readSync(file, chunk);
        if (count === 0) return Buffer.concat(chunks);
        chunks.push(chunk.subarray(0, count));
        total += count;
      }
      throw tooLarge();
    } finally {
      closeSync(file);
    }
  });
}

/** The byte-order marks of the UTF-16 that Windows' Notepad and PowerShell write. */
const MARKED: Readonly<Record<string, string | undefined>> = { fffe: 'utf-16le', feff: 'utf-16be' };

export const encodingOf = (bytes: Buffer): string => MARKED[bytes.toString('hex', 0, 2)] ?? 'utf-8';

export const readText = (path: string): string => textOf(readBytes(path), path);

/** The text in the bytes that were read from that path. */
export function textOf(bytes: Buffer, path: string): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    throw new StepcadeError('invalid-file', `Cannot read ${path}: it is not text in UTF-8 or UTF-16. Save it as UTF-8`);
  }
}

/** Where scores, last games and the local world are kept. */
export const homeFolder = (): string => process.env.STEPCADE_HOME || join(homedir(), '.stepcade');

export function readJson(path: string): unknown {
  const text = readText(path);
  return attempt(`Cannot read ${path}`, () => parseJson(text));
}

/** What a text holds as JSON, or else the text itself: a flag's plain value, or a line that a kill cut short. */
export function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

export function readReplay(path: string): unknown {
  const text = readText(path);
  return attempt(`Cannot read ${path}`, () => parseReplayText(text));
}

/** The file itself, or the `.json` files anywhere in the folder, less hidden ones such as macOS leaves in archives. */
export function jsonFilesAt(path: string): string[] {
  return attempt(`Cannot read ${path}`, () => {
    if (!statSync(path).isDirectory()) return [path];
    const files = walk(path);
    if (files.length === 0) throw new StepcadeError('invalid-file', 'the folder holds no .json file');
    return files;
  });
}

function walk(folder: string): string[] {
  const naturalOrder = new Intl.Collator('en', { numeric: true }).compare;
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.'))
    .sort((a, b) => naturalOrder(a.name, b.name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? walk(path) : /\.json$/i.test(path) ? [path] : [];
    });
}
