import { statSync } from 'node:fs';
import { sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { messageOf } from '@stepcade/core/internal';
import { attempt, failCommand } from '../failure';

/** Whether the command line means a file, rather than something built in. */
export const isModulePath = (source: string): boolean => /[\\/]|\.[cm]?[jt]s$/.test(source);

/** A reason may be published, and must not depend on where a contest was run. */
export const withoutOwnFolder = (text: string): string =>
  process.cwd() === sep ? text : text.replaceAll(process.cwd() + sep, '');

/** Runs a module that the command line named, and returns its default export. */
export async function importDefault(path: string, purpose: string): Promise<unknown> {
  attempt(purpose, () => statSync(path));
  const module = await import(pathToFileURL(path).href).catch((error) => {
    const needsCompiling = error?.code === 'ERR_UNKNOWN_FILE_EXTENSION' && /\.([cm]?ts|[jt]sx)$/.test(path);
    const advice = needsCompiling ? '. Compile it to JavaScript first' : '';
    failCommand(`${purpose}: ${withoutOwnFolder(messageOf(error))}${advice}`);
  });
  return module.default;
}
