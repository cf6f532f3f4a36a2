// Pagefind takes the place of TypeDoc's own search, inside its dialog. Each section is a result, so it opens there.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { close, createIndex } from 'pagefind';
import { type PageEvent, type Reflection, ReflectionKind } from 'typedoc';
import { pathOf } from './pages';

/** What would only crowd an excerpt. */
const UNSEARCHED = [
  '.tsd-breadcrumb',
  '.tsd-signature',
  '.tsd-index-panel',
  '.tsd-tag',
  '.game-links',
  'small',
  'button',
];

const sections: { readonly url: string; readonly content: string }[] = [];

/** The search box. `up` leads from its page to the site's root. */
export const searchBox = (up: string): string => `
  <link rel="stylesheet" href="${up}/pagefind/pagefind-component-ui.css">
  <script defer src="${up}/pagefind/pagefind-component-ui.js"></script>
  <pagefind-input></pagefind-input>
  <pagefind-summary></pagefind-summary>
  <pagefind-results hide-sub-results></pagefind-results>`;

/** Notes the sections of a page of the manual, or of an export. */
export function collectSections({ model, url, contents = '' }: PageEvent<Reflection>): void {
  const isManual = model.isDocument() && pathOf(model).startsWith('docs/');
  const isExport = model.isDeclaration() && !model.kindOf(ReflectionKind.Module);
  if (!isManual && !isExport) return;
  const body = contents.slice(
    contents.indexOf('<div class="col-content">'),
    contents.indexOf('<div class="col-sidebar">'),
  );
  for (const html of body.split(/(?=<h[23] [^>]*\bid=")/)) {
    if (html.includes('Inherited from')) continue;
    const [, id, heading] = /^<h[23] [^>]*\bid="(.*?)".*?>(.*?)<\/h[23]>/s.exec(html) ?? [];
    const title = id ? `${model.name} › ${heading}` : model.name;
    const content = `<html lang="en"><body><h1>${title}</h1>${html.replace(/<(h[1-3])\b.*?<\/\1>/s, '')}</body></html>`;
    sections.push({ url: id ? `/${url}#${id}` : `/${url}`, content });
  }
}

export async function writeSearchIndex(site: string): Promise<void> {
  const { index, errors } = await createIndex({ excludeSelectors: UNSEARCHED });
  assert(index, errors.join('\n'));
  for (const section of sections) assert.deepEqual((await index.addHTMLFile(section)).errors, []);
  assert.deepEqual((await index.writeFiles({ outputPath: join(site, 'pagefind') })).errors, []);
  await close();
}
