import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import * as esbuild from 'esbuild';

/** In a bundle, every module's `import.meta.url` would be the bundle's. */
export const ownUrls: esbuild.Plugin = {
  name: 'own-urls',
  setup(build) {
    build.onLoad({ filter: /\.(ts|mjs)$/ }, async ({ path }) => {
      const text = readFileSync(path, 'utf8');
      if (!text.includes('import.meta.url')) return undefined;
      const { code } = await esbuild.transform(text, {
        loader: 'ts',
        define: { 'import.meta.url': JSON.stringify(pathToFileURL(path).href) },
        sourcefile: path,
        sourcemap: 'inline',
      });
      return { contents: code };
    });
  },
};
