// Links between files in Markdown, which break when a page travels without the files around it.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, posix, relative } from 'node:path';

const CODE_OR_LINK = /^```.*?^```|`[^`\n]*`|(!?)\[((?:[^[\]`]|`[^`\n]*`)*)\]\(([^)\s]+)\)/gms;
const OTHER_LINK = /^\[[^\]]+\]: +(\S+)|<(?:a|img) [^>]*?(?:href|src)="([^"]+)"/gm;

const isToFile = (target: string | undefined): target is string => target !== undefined && !/^([a-z]+:|#)/.test(target);
const withoutAnchor = (target: string) => target.split('#')[0];

/** The links and pictures of a page that lead to no file within `folder`. */
export function brokenLinksOf(folder: string, page: string): string[] {
  const text = readFileSync(join(folder, page), 'utf8');
  const inline = [...text.matchAll(CODE_OR_LINK)].map(([, , , target]) => target);
  const others = [...text.matchAll(OTHER_LINK)].map(([, defined, inHtml]) => defined ?? inHtml);
  return [...inline, ...others].filter(isToFile).filter((target) => {
    const file = join(folder, dirname(page), withoutAnchor(target));
    return relative(folder, file).startsWith('..') || !existsSync(file);
  });
}

/**
 * A page as it can stand alone. Its pictures go, and a link becomes its text and a path into the root package, which
 * carries the manual. `folder` is where the page is in the repository.
 */
export function withoutFileLinks(markdown: string, folder: string): string {
  return markdown.replace(CODE_OR_LINK, (whole, isPicture, text, target) => {
    if (!isToFile(target)) return whole;
    if (isPicture) return '';
    const path = posix.join(folder, withoutAnchor(target));
    return /^(docs|examples)\//.test(path) ? `${text} (\`stepcade/${path}\`)` : text;
  });
}
