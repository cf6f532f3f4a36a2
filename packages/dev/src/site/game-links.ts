import { type DefaultThemeRenderContext, JSX, type Reflection } from 'typedoc';
import { GAMES } from './contents';
import { pageAt } from './pages';

const h = JSX.createElement;

const isWithin = (inner: Reflection | undefined, outer: Reflection): boolean =>
  inner !== undefined && (inner === outer || isWithin(inner.parent, outer));

/** On each page about a game, links to its rules, its API and its screen in the arcade. */
export function gameLinks(context: DefaultThemeRenderContext): JSX.Element {
  const { model, project } = context.page;
  for (const game of GAMES) {
    const rules = pageAt(project, game.rules);
    const module = project.getChildByName([`stepcade/${game.module}`]);
    if (!module) throw new Error(`The site's contents name the module ${game.module}, but there is none`);
    if (model !== rules && !isWithin(model, module)) continue;
    const [label, other] = model === rules ? ['API', module] : ['Rules', rules];
    return h(
      'nav',
      { class: 'game-links', 'aria-label': 'This game' },
      h('a', { href: context.urlTo(other) }, label),
      h('a', { href: `${context.relativeURL('arcade/index.html')}#${game.screen}` }, 'Play it in the arcade'),
    );
  }
  return h(JSX.Fragment, null);
}
