// A heading gets the anchor that GitHub gives it, so that one link works in the repository and on the site.
import type MarkdownIt from 'markdown-it';
import { Slugger } from 'typedoc';

export class HeadingSlugger extends Slugger {
  override slug(heading: string): string {
    return super.slug(heading.replace(/[^\p{L}\p{M}\p{Nd}\s_-]/gu, ''));
  }
}

/** TypeDoc reads only the plain text of a heading, for its anchor and for the list of a page's sections. */
export function keepCodeInHeadings(parser: MarkdownIt): void {
  parser.core.ruler.push('code-in-headings', ({ tokens, Token }) => {
    const token = (type: string, content: string) => Object.assign(new Token(type, '', 0), { content });
    const headings = tokens.filter((_, index) => tokens[index - 1]?.type === 'heading_open');
    for (const heading of headings) {
      heading.children = (heading.children ?? []).flatMap((part) =>
        part.type === 'code_inline'
          ? [token('html_inline', '<code>'), token('text', part.content), token('html_inline', '</code>')]
          : part,
      );
    }
  });
}
