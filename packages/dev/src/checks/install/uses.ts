// Programs that use the installed product as a user's would.
import { subpaths } from '../../workspace.mjs';

/** What is imported to get a subpath, such as `stepcade/core` or `@stepcade/core` for `core`. */
export type NameOf = (subpath: string) => string;

export const typedUse = (nameOf: NameOf): string => `
${subpaths.map((subpath, index) => `export * as part${index} from '${nameOf(subpath)}';`).join('\n')}
import { tetromino } from '${nameOf('tetromino')}';
export const score: number = tetromino.view(tetromino.init(1, { level: 1 })).score;
// @ts-expect-error: the types are real, and not any
tetromino.init(1, { level: 'high' });

import { type Brain, chaser } from '${nameOf('maze')}';
export const brainsWith = (own: Brain): Brain[] => [chaser, own];

import { createLiveGame } from '${nameOf('runtime')}';
import { versus } from '${nameOf('tetromino/versus')}';
const seated = createLiveGame(versus, { seed: 1 }).dispatch({ type: 'tick' });
export const isOpponents = !seated.ok && seated.reason === 'not-your-turn';
`;

export const mixedUse = (nameOf: NameOf): string => `
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { StepcadeError } from '${nameOf('core')}';
const require = createRequire(import.meta.url);
for (const name of ${JSON.stringify(subpaths.map(nameOf))}) {
  assert.deepEqual(Object.keys(require(name)).sort(), Object.keys(await import(name)));
}
assert.throws(() => require('${nameOf('tetromino')}').tetromino.init(1, { level: 11 }), StepcadeError);
`;

export const SCHEMA_USE = `
const assert = require('node:assert/strict');
assert.equal(require('stepcade/schemas/maze.options.json').type, 'object');
`;
