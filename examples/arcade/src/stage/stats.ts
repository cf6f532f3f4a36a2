import { el } from '../page/elements';
import { formatNumber } from '../page/format';

/** Named figures, such as the score and the time. */
export type Stats = Readonly<Record<string, number | string>>;

/** Shows them. */
export interface StatsPanel {
  readonly element: HTMLElement;
  /** Cheap enough for every frame: the page is touched only when a number changes. */
  show(stats: Stats): void;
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
          el('div', '', el('dt', '', name), el('dd', '', typeof value === 'number' ? formatNumber(value) : value)),
        ),
      );
    },
  };
}
