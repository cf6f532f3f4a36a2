import { button, el } from './elements';

/** Where problems are shown, on every screen. */
export const notices = Object.assign(el('div', 'notices'), { role: 'alert' });

const reported = new Map<string, HTMLElement>();

/** Shows a problem, with any remedies, until it is dismissed. Each is shown once a visit, however often it is met. */
export function report(message: string, ...remedies: HTMLElement[]): void {
  if (reported.has(message)) return;
  const dismiss = button('Dismiss', () => notice.remove());
  const notice = el('p', 'notice', el('span', '', message), ...remedies, dismiss);
  reported.set(message, notice);
  notices.append(notice);
}

/** Takes down a problem that has been mended. */
export function withdraw(message: string): void {
  reported.get(message)?.remove();
  reported.delete(message);
}

/** The words of whatever was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
