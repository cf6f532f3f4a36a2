import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { messageOf } from '@stepcade/core/internal';
import { attempt, failCommand } from '../failure';
import { readBytes } from './read';

/** Whether the command line means a file, rather than something built in. */
export const isModulePath = (source: string): boolean => /[\\/]|\.[cm]?[jt]s$/.test(source);

/** Runs a module that the command line named, and returns its default export. */
export async function importDefault(path: string, purpose: string): Promise<unknown> {
  attempt(purpose, () => statSync(path));
  const module = await import(pathToFileURL(path).href).catch((error) =>
    failCommand(`${purpose}: ${messageOf(error)}`),
  );
  return module.default;
}

/** The name of something built in, or the SHA-256 of a module. */
export const identityOf = (source: string): string =>
  isModulePath(source) ? createHash('sha256').update(readBytes(source)).digest('hex') : source;
