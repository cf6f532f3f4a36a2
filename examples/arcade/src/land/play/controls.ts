import { button, el } from '../../page/elements';
import { markKey } from '../dialog';

/** A button and a key that always mean the same. */
export interface Control {
  readonly label: string;
  readonly key: string;
  /** What it would be done to now. Undefined if the player would be asked which. */
  readonly object?: () => string | undefined;
  /** Why it cannot be done now, if it cannot. */
  readonly obstacle?: () => string | undefined;
  readonly perform: () => void;
}

/**
 * A group of buttons that are made once, so they keep their places and the focus. One that cannot be used is dimmed
 * and not disabled: pressing it has `explain` say why.
 */
export function createControls(name: string, controls: readonly Control[], explain: (obstacle: string) => void) {
  const parts = controls.map((control) => {
    const label = el('span');
    const object = el('small');
    const element = button('', () => {
      const obstacle = control.obstacle?.();
      if (obstacle) explain(obstacle);
      else control.perform();
    });
    element.append(label, ' ');
    markKey(element, control.key);
    element.append(object);
    return { control, element, label, object };
  });
  const group = el('div', `controls ${name.toLowerCase()}`, ...parts.map(({ element }) => element));

  return {
    element: Object.assign(group, { role: 'group', ariaLabel: name }),
    buttonFor: (key: string | null) => parts.find(({ control }) => control.key === key)?.element,
    draw(): void {
      for (const { control, element, label, object } of parts) {
        const obstacle = control.obstacle?.();
        element.ariaDisabled = `${obstacle !== undefined}`;
        element.title = obstacle ?? '';
        const target = obstacle || !control.object ? '' : control.object();
        label.textContent = target === undefined ? `${control.label}…` : control.label;
        object.textContent = target ?? '';
      }
    },
  };
}
