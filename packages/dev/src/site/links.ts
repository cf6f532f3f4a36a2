import { readdirSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { Parser } from 'htmlparser2';

const EXTERNAL = /^([a-z]+:|\/\/)/;

/** Its anchors are screens, which a script draws. */
const ARCADE = 'arcade/index.html';

function parsePage(html: string): { anchors: Set<string>; links: string[] } {
  const anchors = new Set<string>();
  const links: string[] = [];
  const parser = new Parser({
    onopentag(tag, { id, href, src }) {
      if (id) anchors.add(id);
      // The icons that `use` points to are added by a script.
      if (tag !== 'use') links.push(...[href, src].filter(Boolean));
    },
  });
  parser.end(html);
  return { anchors, links: links.filter((link) => !EXTERNAL.test(link)) };
}

/** The links and pictures of a built site that would lead nowhere, were it served under some path. */
export function brokenLinksIn(folder: string): string[] {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => file.replaceAll(sep, '/'));
  const pageFiles = files.filter((file) => file.endsWith('.html'));
  const pages = new Map(pageFiles.map((file) => [file, parsePage(readFileSync(join(folder, file), 'utf8'))]));
  const existing = new Set(files);

  function resolves(from: string, link: string): boolean {
    const [path, anchor] = link.split('#').map(decodeURIComponent);
    const named = path.endsWith('/') ? `${path}index.html` : path;
    const target = path === '' ? from : posix.join(posix.dirname(from), named);
    if (path.startsWith('/') || !existing.has(target)) return false;
    return !anchor || target === ARCADE || pages.get(target)?.anchors.has(anchor) === true;
  }

  return [...pages].flatMap(([file, { links }]) =>
    links.filter((link) => !resolves(file, link)).map((link) => `${file} links to ${link}, which is not there`),
  );
}
