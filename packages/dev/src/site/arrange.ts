// Names, groups and orders what TypeDoc has read, as a reader would look for it.
import {
  Comment,
  type DeclarationReflection,
  type DocumentReflection,
  type ProjectReflection,
  ReflectionCategory,
  ReflectionKind,
} from 'typedoc';
import { linkMentions, shortenLinks } from './api-links';
import { AFTER_THE_API, BEFORE_THE_API, MODULES, type Section } from './contents';
import { addProgramPages, pageAt, pathOf, titleOf } from './pages';
import { isCallable, isEngine } from './shapes';

/** TypeDoc shows the members of this category without a heading. */
const UNGROUPED = 'none';

/** Compares by the place in a list. What is not in it comes last. */
function byPlaceIn<Item>(names: readonly string[], nameOf: (item: Item) => string) {
  const placeOf = (item: Item) => (names.includes(nameOf(item)) ? names.indexOf(nameOf(item)) : names.length);
  return (a: Item, b: Item) => placeOf(a) - placeOf(b);
}

function rankOf(member: DeclarationReflection | DocumentReflection): number {
  if (!member.isDeclaration() || isEngine(member)) return 0;
  if (member.kindOf(ReflectionKind.Variable)) return isCallable(member) ? 1 : 2;
  return member.kindOf([ReflectionKind.Function, ReflectionKind.Class]) ? 1 : 3;
}

/** Categories come in the order of their descriptions, and each opens with what its description links to. */
function arrangeModule({ comment, categories = [] }: DeclarationReflection): void {
  const descriptions = comment?.getTags('@categoryDescription') ?? [];
  const titles = descriptions.map(({ content }) => Comment.splitPartsToHeaderAndBody(content).header);
  categories.sort(byPlaceIn(titles, ({ title }) => title));
  for (const { description = [], children } of categories) {
    const linked = description.filter(({ kind }) => kind === 'inline-tag').map(({ text }) => text);
    children.sort((a, b) => rankOf(a) - rankOf(b));
    children.sort(byPlaceIn(linked, ({ name }) => name));
  }
}

function category(title: string, children: ReflectionCategory['children']): ReflectionCategory {
  return Object.assign(new ReflectionCategory(title), { children });
}

function requireListed(pages: readonly DocumentReflection[]): void {
  const listed = [...BEFORE_THE_API, ...AFTER_THE_API].flatMap((section) => section.pages);
  const unlisted = pages.map(pathOf).filter((path) => !listed.includes(path));
  if (unlisted.length > 0) throw new Error(`Give a place in the site's contents.ts to ${unlisted.join(', ')}`);
}

export function arrange(project: ProjectReflection): void {
  const manual = project.documents ?? [];
  requireListed(manual);
  for (const page of manual) page.name = titleOf(page);

  const modules = project.getChildrenByKind(ReflectionKind.Module).sort(byPlaceIn(MODULES, ({ name }) => name));
  for (const module of modules) {
    module.name = `stepcade/${module.name}`;
    arrangeModule(module);
  }

  shortenLinks(project);
  linkMentions(manual, modules);

  const categoryOf = ({ title = UNGROUPED, pages }: Section) =>
    category(
      title,
      pages.map((path) => pageAt(project, path)),
    );
  project.categories = [
    ...BEFORE_THE_API.map(categoryOf),
    category('API', modules),
    category('Example programs', addProgramPages(project)),
    ...AFTER_THE_API.map(categoryOf),
  ];
}
