import { pathToFileURL } from 'node:url';
import { root } from '../../dev/src/workspace.mjs';
import { entryPointOf } from './manifest';
import { buildRelease, LAST_RELEASE } from './release';

/** A built package, seen as a user sees it. */
export interface Build {
  readonly folder: string;
  readonly core: typeof import('stepcade/core');
  readonly arena: typeof import('stepcade/arena');
  readonly tetromino: typeof import('stepcade/tetromino');
  readonly fumen: typeof import('stepcade/tetromino/fumen');
  readonly columns: typeof import('stepcade/columns');
  readonly maze: typeof import('stepcade/maze');
  readonly land: typeof import('stepcade/fantasy-land');
}

export interface Pair<Value> {
  readonly release: Value;
  readonly today: Value;
}

export type Builds = Pair<Build>;

async function loadBuild(folder: string): Promise<Build> {
  const load = (subpath: string) => import(pathToFileURL(entryPointOf(folder, subpath, 'import').default).href);
  return {
    folder,
    core: await load('core'),
    arena: await load('arena'),
    tetromino: await load('tetromino'),
    fumen: await load('tetromino/fumen'),
    columns: await load('columns'),
    maze: await load('maze'),
    land: await load('fantasy-land'),
  };
}

export async function loadBuilds(): Promise<Builds> {
  return {
    release: await loadBuild(buildRelease(LAST_RELEASE)),
    today: await loadBuild(root),
  };
}
