import { join } from 'node:path';
import { readManifest } from '../../dev/src/workspace.mjs';

export type ModuleFormat = 'import' | 'require';

export interface EntryPoint {
  readonly types: string;
  readonly default: string;
}

export interface Manifest {
  readonly version: string;
  readonly exports: Readonly<Record<string, string | Partial<Record<ModuleFormat, EntryPoint>> | undefined>>;
}

export const manifestOf = (folder: string) => readManifest(folder) as Manifest;

/** The subpaths that are modules, such as `core` and `tetromino/fumen`. */
export function subpathsOf(folder: string): string[] {
  const keys = Object.keys(manifestOf(folder).exports);
  return keys.filter((key) => !key.endsWith('.json')).map((key) => key.slice('./'.length));
}

/** The files that a user gets for `stepcade/SUBPATH`. */
export function entryPointOf(folder: string, subpath: string, format: ModuleFormat): EntryPoint {
  const target = manifestOf(folder).exports[`./${subpath}`];
  const entry = typeof target === 'object' ? target[format] : undefined;
  if (!entry) throw new Error(`${folder} does not offer stepcade/${subpath} to ${format}`);
  return { types: join(folder, entry.types), default: join(folder, entry.default) };
}
