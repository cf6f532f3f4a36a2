// Where things are. This file and those that run before an install use only Node's own modules.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../../..', import.meta.url));

/**
 * @typedef {object} Manifest
 * @property {string} name
 * @property {string} version
 * @property {boolean} [private]
 * @property {Record<string, unknown>} exports
 * @property {Record<string, string>} [dependencies]
 * @property {Record<string, string>} [devDependencies]
 * @property {Record<string, string>} [peerDependencies]
 */

/** @type {(folder: string) => Manifest} */
export const readManifest = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

export const publicPackages = readdirSync(join(root, 'packages'))
  .map((name) => ({ name, folder: join(root, 'packages', name) }))
  .filter(({ folder }) => existsSync(join(folder, 'package.json')) && !readManifest(folder).private);

/** The root package's subpaths, such as `core` and `tetromino/fumen`. */
export const subpaths = Object.keys(readManifest(root).exports)
  .filter((key) => !key.endsWith('.json'))
  .map((key) => key.slice('./'.length));

/** @type {{ paths: Record<string, string[]> }} */
const { paths } = JSON.parse(readFileSync(join(root, 'tsconfig.base.json'), 'utf8')).compilerOptions;

/**
 * The source file behind `@stepcade/SUBPATH`.
 * @param {string} subpath
 */
export function sourceOf(subpath) {
  const [file] = paths[`@stepcade/${subpath}`] ?? paths['@stepcade/*'];
  return join(root, file.replace('*', subpath));
}

/** @param {string} file */
export const isSource = (file) => file.endsWith('.ts') && !/\.(test|fixture)\.ts$/.test(file);

/** @param {string} folder */
export const sourcesIn = (folder) =>
  readdirSync(join(folder, 'src'), { recursive: true, encoding: 'utf8' })
    .filter(isSource)
    .map((file) => join(folder, 'src', file));

/** Written last by a build, so that an interrupted build does not pass for a whole one. */
export const buildStamp = join(root, '.cache', 'built');

const ALSO_BUILT_FROM = [
  'package.json',
  'packages/cli/viewer/main.ts',
  'packages/dev/src/build/bundle.ts',
  'packages/dev/src/build/constants.ts',
];

export function isBuilt() {
  if (!existsSync(buildStamp) || !existsSync(join(root, 'dist', 'cli.js'))) return false;
  const others = ALSO_BUILT_FROM.map((file) => join(root, file));
  const inputs = [...others, ...publicPackages.flatMap(({ folder }) => sourcesIn(folder))];
  const built = statSync(buildStamp).mtimeMs;
  return inputs.every((file) => statSync(file).mtimeMs <= built);
}

/** Where the manual, the API reference and the arcade are built. */
export const site = join(root, 'docs', 'site');

/** Where the packed packages go. */
export const tarballs = join(root, '.cache', 'tarballs');
