// The pages of the manual, as TypeDoc holds them.
import { readFileSync } from 'node:fs';
import { extname, join, relative } from 'node:path';
import { DocumentReflection, normalizePath, type ProjectReflection, type Reflection } from 'typedoc';
import { root } from '../workspace.mjs';

const LANGUAGES: Readonly<Record<string, string>> = { '.mjs': 'js', '.ts': 'ts', '.py': 'python' };

const fromRoot = (file: string) => normalizePath(relative(root, file));

/** The file in the repository that a page was made from. */
export function pathOf(page: Reflection): string {
  return fromRoot(page.project.files.getReflectionPath(page) ?? root);
}

export function pageAt(project: ProjectReflection, path: string): DocumentReflection {
  const page = project.documents?.find((each) => pathOf(each) === path);
  if (!page) throw new Error(`The site's contents name ${path}, but there is no such page`);
  return page;
}

/** A page's first heading. */
export function titleOf(page: DocumentReflection): string {
  const [, title = page.name] = /^# (.*)/m.exec(readFileSync(join(root, pathOf(page)), 'utf8')) ?? [];
  return title.replaceAll('`', '');
}

/** Gives a page to each program that the manual links to, since a browser would offer the file as a download. */
export function addProgramPages(project: ProjectReflection): DocumentReflection[] {
  const programs = [...project.files.getMediaPaths()].filter((file) => extname(file) in LANGUAGES);
  return programs.sort().map((file) => {
    const name = fromRoot(file);
    const text = `# ${name}\n\n\`\`\`\`${LANGUAGES[extname(file)]}\n${readFileSync(file, 'utf8')}\`\`\`\``;
    const page = new DocumentReflection(name.replace('examples/', ''), project, [{ kind: 'text', text }], {});
    project.addChild(page);
    project.registerReflection(page, undefined, file);
    return page;
  });
}
