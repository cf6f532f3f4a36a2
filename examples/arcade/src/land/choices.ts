import { button, el } from '../page/elements';
import { keyFace } from '../play/bindings';

/** Something that the player can do now. */
export interface Choice {
  readonly group: string;
  readonly label: string;
  readonly key?: string;
  readonly perform: () => void;
}

/** A button that shows its key. */
export function choiceButton({ label, key, perform }: Choice): HTMLButtonElement {
  const element = button(label, perform);
  if (key) element.append(Object.assign(el('kbd', '', keyFace(key)), { ariaHidden: 'true' }));
  return element;
}

/** The choices by group. A group without keys is a long list, and starts folded. */
export function choiceGroups(choices: readonly Choice[]): HTMLElement[] {
  return [...new Set(choices.map(({ group }) => group))].map((group) => {
    const members = choices.filter((choice) => choice.group === group);
    const row = el('div', 'row', ...members.map(choiceButton));
    if (members.some(({ key }) => key)) return el('div', 'group', el('h3', '', group), row);
    return el('details', '', el('summary', '', `${group}…`), row);
  });
}
