/** What is read of the element that has the focus. */
interface Focused {
  readonly tagName?: string;
  readonly isContentEditable?: boolean;
  readonly shadowRoot?: unknown;
  hasAttribute?(name: string): boolean;
}

const FIELDS = ['input', 'textarea', 'select', 'option'];

/** Whether keys that go to this element are typed into it. */
export function isTyping(target: unknown): boolean {
  const element = (target ?? {}) as Focused;
  const tag = element.tagName?.toLowerCase() ?? '';
  // A custom element that cannot take the focus itself has it in a closed shadow root, on what may well be a field.
  const hidesFocus = tag.includes('-') && !element.shadowRoot && !element.hasAttribute?.('tabindex');
  return FIELDS.includes(tag) || element.isContentEditable === true || hidesFocus;
}
