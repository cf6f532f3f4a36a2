import { join } from 'node:path';
import type { Plugin } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import { root } from '../workspace.mjs';

/** Turns the sources into their type declarations. */
export const declarations = (): Plugin => dts({ tsconfig: join(root, 'tsconfig.base.json'), respectExternal: true });

const IMPORT_OF_A_CHUNK = /(?<='\.\/[\w-]+\.)js(?=')/g;

/** Declarations name each other as `.js` files, which would take those for CommonJS to be of ES modules. */
export const importsEndingIn = (ending: string): Plugin => ({
  name: 'imports-ending-in',
  renderChunk: (code) => code.replace(IMPORT_OF_A_CHUNK, ending),
});
