import { KindRouter, type Reflection } from 'typedoc';
import { pathOf } from './pages';

/** A page's address follows its file and not its title, so that rewording a title breaks no link. */
export class Router extends KindRouter {
  protected override getIdealBaseName(reflection: Reflection): string {
    if (!reflection.isDocument()) return super.getIdealBaseName(reflection).replace('/stepcade_', '/');
    const name = pathOf(reflection).replace(/^docs\/|\.md$/g, '');
    return `documents/${name.replace(/[/.]/g, '_')}`;
  }
}
