import { join, posix } from 'node:path';
import { Application, Converter, IndexEvent, PageEvent, type Reflection, type SignatureReflection } from 'typedoc';
import { root, sourceOf, subpaths } from '../workspace.mjs';
import { gameLinks } from './game-links';
import { keepCodeInHeadings } from './headings';
import { Router } from './router';
import { collectSections, searchBox } from './search';
import { Theme } from './theme';

/** The header's links are written from the site's root, but the site may be served under any path. */
function finish(page: PageEvent<Reflection>): void {
  const up = posix.relative(posix.dirname(page.url), '.') || '.';
  page.contents = page.contents?.replaceAll('<a href="/', `<a href="${up}/`);
  page.contents = page.contents?.replace('</dialog>', `${searchBox(up)}</dialog>`);
  collectSections(page);
}

/** A result of the form `unknown extends T ? A : B` only steers the compiler's comparisons. Every real call gets `B`. */
function showResultOfCall(signature: SignatureReflection): void {
  const { type } = signature;
  if (type?.type === 'conditional' && `${type.checkType}` === 'unknown') signature.type = type.falseType;
}

/** TypeDoc with the settings in typedoc.json, an entry for each subpath, and this site's theme. */
export async function createTypeDoc(): Promise<Application> {
  const app = await Application.bootstrap({
    options: join(root, 'packages/dev/typedoc.json'),
    entryPoints: subpaths.map(sourceOf),
    markdownItLoader: keepCodeInHeadings,
    theme: 'stepcade',
    router: 'stepcade',
  });
  app.converter.on(Converter.EVENT_CREATE_SIGNATURE, (_context, signature) => showResultOfCall(signature));
  app.renderer.defineTheme('stepcade', Theme);
  app.renderer.defineRouter('stepcade', Router);
  app.renderer.hooks.on('content.begin', gameLinks);
  app.renderer.on(IndexEvent.PREPARE_INDEX, ({ searchResults }) => searchResults.splice(0));
  app.renderer.on(PageEvent.END, (page) => finish(page as PageEvent<Reflection>));
  return app;
}
