import { KindRouter, type PageDefinition, type ProjectReflection, type Reflection } from 'typedoc';
import { HeadingSlugger } from './headings';
import { pathOf } from './pages';

export class Router extends KindRouter {
  override buildPages(project: ProjectReflection): PageDefinition[] {
    const pages = super.buildPages(project);
    for (const page of project.documents ?? []) this.sluggers.set(page, new HeadingSlugger(this.sluggerConfiguration));
    return pages;
  }

  /** A page's address follows its file and not its title, so that rewording a title breaks no link. */
  protected override getIdealBaseName(reflection: Reflection): string {
    if (!reflection.isDocument()) return super.getIdealBaseName(reflection).replace('/stepcade_', '/');
    const name = pathOf(reflection).replace(/^docs\/|\.md$/g, '');
    return `documents/${name.replace(/[/.]/g, '_')}`;
  }
}
