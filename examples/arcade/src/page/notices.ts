import { button, el } from './elements';

/** Where problems are shown, on every screen. */
export const notices = Object.assign(el('div', 'notices'), { role: 'alert' });

const reported = new Set<string>();

/** Shows a problem until it is dismissed. Each is shown once a visit, however often it is met. */
export function report(message: string): void {
  if (reported.has(message)) return;
  reported.add(message);
  const dismiss = button('Dismiss', () => notice.remove());
  const notice = el('p', 'notice', el('span', '', message), dismiss);
  notices.append(notice);
}

/** The words of whatever was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
