import { button, el } from '../page/elements';
import { keyFace, keyOf } from '../play/bindings';

/** One of the answers to a question. */
export interface Choice {
  readonly label: string;
  readonly note?: string;
  readonly key?: string;
  readonly perform: () => void;
}

const FOCUS_STEPS: Readonly<Record<string, number>> = { arrowup: -1, arrowleft: -1, arrowdown: 1, arrowright: 1 };

/** The screen's one dialog. While it is open the game's keys rest, and closing it gives the focus back. */
export const dialog = el('dialog', 'land-dialog');

/** The picture of a key on a button, which assistive software gets as the button's shortcut. */
export function markKey(element: HTMLElement, key: string): void {
  element.ariaKeyShortcuts = key.replace(/^arrow(.)/, (_, letter) => `Arrow${letter.toUpperCase()}`);
  element.append(Object.assign(el('kbd', '', keyFace(key)), { ariaHidden: 'true' }));
}

/** Shows something until it is closed. The focus goes to the first control in it, or else to the text. */
export function show(title: string, ...content: HTMLElement[]): void {
  const body = el('div', 'body', ...content);
  const close = button('Close', () => dialog.close());
  dialog.close();
  dialog.ariaLabel = title;
  dialog.onkeydown = null;
  dialog.replaceChildren(el('div', 'row', el('h2', '', title), close), body);
  dialog.showModal();
  const control = body.querySelector<HTMLElement>('button, select');
  // Text that is too long must be able to take the focus, or keys could not scroll it.
  if (!control) body.tabIndex = 0;
  (control ?? body).focus({ preventScroll: true });
}

/** Asks for one of several choices. */
export function choose(title: string, choices: readonly Choice[], ...preamble: string[]): void {
  const buttons = choices.map(choiceButton);
  show(title, ...preamble.map((line) => el('p', '', line)), el('div', 'choices', ...buttons));
  dialog.onkeydown = (event) => {
    // If nothing had the focus before, it lingers in the closed dialog for a frame.
    if (!dialog.open) return;
    event.stopPropagation();
    const key = keyOf(event) ?? '';
    if (key in FOCUS_STEPS) {
      event.preventDefault();
      const at = buttons.findIndex((each) => each.matches(':focus'));
      buttons.at((at + FOCUS_STEPS[key]) % buttons.length)?.focus();
    } else if (!event.repeat) {
      buttons[choices.findIndex((choice) => choice.key === key)]?.click();
    }
  };
}

/** Does something at once if there are no warnings, and otherwise asks. The answer that has the focus is no. */
export function confirm(label: string, warnings: readonly string[], perform: () => void): void {
  const cancel = { label: 'Cancel', perform: () => dialog.close() };
  if (warnings.length === 0) perform();
  else choose(`${label}?`, [cancel, { label: 'Go ahead', key: 'y', perform }], ...warnings);
}

function choiceButton({ label, note, key, perform }: Choice): HTMLButtonElement {
  const element = button(label, () => {
    dialog.close();
    perform();
  });
  if (key) markKey(element, key);
  if (note) element.append(' ', el('small', '', note));
  return element;
}
