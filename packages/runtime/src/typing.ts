/** What is read of the element that has the focus. */
interface Focused {
  readonly tagName?: string;
  readonly type?: string;
  readonly isContentEditable?: boolean;
  readonly shadowRoot?: unknown;
  hasAttribute?(name: string): boolean;
}

const FIELDS = ['input', 'textarea', 'select', 'option'];

/** The inputs that are worked by clicks, and keep the focus afterwards. */
const NOT_FOR_TEXT = ['button', 'checkbox', 'color', 'file', 'image', 'radio', 'range', 'reset', 'submit'];

/** Whether keys that go to this element are typed into it. */
export function isTyping(target: unknown): boolean {
  const element = (target ?? {}) as Focused;
  const tag = element.tagName?.toLowerCase() ?? '';
  // A custom element that cannot take the focus itself has it in a closed shadow root, on what may well be a field.
  const hidesFocus = tag.includes('-') && !element.shadowRoot && !element.hasAttribute?.('tabindex');
  const isField = FIELDS.includes(tag) && !NOT_FOR_TEXT.includes(element.type ?? '');
  return isField || element.isContentEditable === true || hidesFocus;
}
