import { join } from 'node:path';
import { transform } from 'esbuild';
import type { Plugin } from 'rollup';
import ts from 'typescript';
import { root } from '../workspace.mjs';
import { withPureConstants } from './pure-constants';

const IN_THE_COMMAND = /[\\/]packages[\\/]cli[\\/]/;

const { config } = ts.readConfigFile(join(root, 'tsconfig.base.json'), ts.sys.readFile);
const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, root);

/** Finds modules as the compiler does, and strips their types. `define` gives the code that stands for each global. */
export const typescript = (define: Record<string, string>): Plugin => ({
  name: 'typescript',
  resolveId: (id, importer) =>
    importer && ts.resolveModuleName(id, importer, options, ts.sys).resolvedModule?.resolvedFileName,
  async transform(text, path) {
    const source = IN_THE_COMMAND.test(path) ? text : withPureConstants(path, text);
    const { code } = await transform(source, { loader: 'ts', target: 'es2022', sourcefile: path, define });
    return code;
  },
});
