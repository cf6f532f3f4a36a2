// Links to the API, from comments and from the manual.
import type { CommentDisplayPart, DeclarationReflection, DocumentReflection, ProjectReflection } from 'typedoc';
import { MODULES } from './contents';

const IN_A_LINK_OR_HEADING = /\[[^\]]*$|\n#[^\n]*$/;

/** A link to another module has to name it in the source, as in `core.StepcadeError`, but reads better without. */
export function shortenLinks(project: ProjectReflection): void {
  const prefix = new RegExp(`^(${MODULES.join('|')})[.!]`);
  const comments = Object.values(project.reflections).flatMap(({ comment }) => comment ?? []);
  for (const { summary, blockTags } of comments) {
    for (const part of [...summary, ...blockTags.flatMap(({ content }) => content)]) {
      if (part.kind === 'inline-tag') part.text = part.text.replace(prefix, '');
    }
  }
}

/** The exports that a name in a page can only mean. A plain word, such as `game`, is as likely to be a variable. */
function unmistakable(modules: readonly DeclarationReflection[]): Map<string, DeclarationReflection> {
  const exports = modules.flatMap(({ children = [] }) => children).filter((each) => !each.isReference());
  const isUnique = (name: string) => exports.filter((each) => each.name === name).length === 1;
  const chosen = exports.filter(({ name }) => /[A-Z]/.test(name) && isUnique(name));
  return new Map(chosen.map((each) => [`\`${each.name}\``, each]));
}

/** Links each page's first mention of an export to its reference, so that the Markdown needs no syntax for that. */
export function linkMentions(pages: readonly DocumentReflection[], modules: readonly DeclarationReflection[]): void {
  const exports = unmistakable(modules);
  for (const page of pages) {
    const unlinked = new Map(exports);
    let before = '';
    page.content = page.content.map((part): CommentDisplayPart => {
      if (part.kind === 'text') before += part.text;
      const target = part.kind === 'code' && unlinked.get(part.text);
      if (!target || IN_A_LINK_OR_HEADING.test(before)) return part;
      unlinked.delete(part.text);
      return { kind: 'inline-tag', tag: '@linkcode', text: target.name, target };
    });
  }
}
