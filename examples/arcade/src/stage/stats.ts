import { el } from '../page/elements';

/** Named numbers, such as the score. */
export interface StatsPanel {
  readonly element: HTMLElement;
  /** Cheap enough for every frame: the page is touched only when a number changes. */
  show(stats: Readonly<Record<string, number>>): void;
}

/** Makes an empty panel. */
export function createStats(): StatsPanel {
  const element = el('dl', 'stats');
  let shown = '';
  return {
    element,
    show(stats) {
      const text = JSON.stringify(stats);
      if (text === shown) return;
      shown = text;
      element.replaceChildren(
        ...Object.entries(stats).map(([name, value]) =>
          el('div', '', el('dt', '', name), el('dd', '', value.toLocaleString('en'))),
        ),
      );
    },
  };
}
