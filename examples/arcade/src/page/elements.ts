/** Makes an element. Strings become text nodes, so nothing that a user typed is ever read as markup. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = '',
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/** A button that does not submit a form. */
export function button(label: string, onClick: () => void, className = ''): HTMLButtonElement {
  return Object.assign(el('button', className, label), { type: 'button', onclick: onClick });
}

/** A button for what cannot be undone, which asks first. */
export function confirmButton(label: string, question: string, onConfirmed: () => void): HTMLButtonElement {
  return button(label, () => {
    if (confirm(question)) onConfirmed();
  });
}

/** A link to one of the arcade's screens. */
export function link(label: string, screen: string, className = ''): HTMLAnchorElement {
  return Object.assign(el('a', className, label), { href: `#${screen}` });
}

type InputProperty = 'type' | 'value' | 'checked' | 'required' | 'min' | 'max' | 'maxLength' | 'multiple' | 'accept';

/** An input with these properties, and without the browser's suggestions. */
export function input(
  properties: Partial<Pick<HTMLInputElement, InputProperty | 'className' | 'ariaLabel'>>,
): HTMLInputElement {
  return Object.assign(el('input'), { autocomplete: 'off' }, properties);
}

/** A list to choose from, whose labels are its values. */
export function select(values: readonly string[], chosen: string): HTMLSelectElement {
  return el('select', '', ...values.map((value) => new Option(value, value, false, value === chosen)));
}

/** A control with its label. */
export function field(label: string, control: HTMLElement): HTMLLabelElement {
  return el('label', 'field', el('span', '', label), control);
}

/** A form that is handled in the page. */
export function form(className: string, onSubmit: () => void, ...children: (Node | string)[]): HTMLFormElement {
  const element = el('form', className, ...children);
  element.onsubmit = (event) => {
    event.preventDefault();
    onSubmit();
  };
  return element;
}
