// Text in localStorage, which may be blocked or full, and which other tabs change at any time.
import { report } from './notices';

const PREFIX = 'stepcade.';

/** What could not be stored holds for this visit, unless another tab replaces the text that it stands in for. */
const held = new Map<string, { readonly text: string; readonly inPlaceOf: string | null }>();

/** The text that will outlast this visit. */
export function storedText(name: string): string | null {
  return orIfBlocked(() => localStorage.getItem(PREFIX + name), null);
}

/** The newest text, whether stored or only held. */
export function currentText(name: string): string | null {
  const stored = storedText(name);
  const standIn = held.get(name);
  return standIn?.inPlaceOf === stored ? standIn.text : stored;
}

/** Keeps a text for this visit only. */
export function holdText(name: string, text: string): void {
  held.set(name, { text, inPlaceOf: storedText(name) });
}

/** Goes back to the text that is stored. */
export function forgetHeld(name: string): void {
  held.delete(name);
}

/** Stores a text. If the browser refuses, the text is held, and the refusal thrown. */
export function storeText(name: string, text: string): void {
  holdText(name, text);
  localStorage.setItem(PREFIX + name, text);
  held.delete(name);
}

/** Removes a text, stored or held. */
export function removeText(name: string): void {
  held.delete(name);
  orIfBlocked(() => localStorage.removeItem(PREFIX + name), undefined);
}

/** The names in use that begin so. */
export function namesFrom(start: string): string[] {
  const keys = orIfBlocked(() => Object.keys(localStorage), []);
  const stored = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...held.keys()])].filter((name) => name.startsWith(start)).sort();
}

/** Calls the listener whenever another tab changes a name that begins so, until the signal aborts. */
export function watchOtherTabs(start: string, listener: () => void, signal: AbortSignal): void {
  const onStorage = ({ key }: StorageEvent) => {
    const wasCleared = key === null;
    if (wasCleared || key.startsWith(PREFIX + start)) listener();
  };
  addEventListener('storage', onStorage, { signal });
}

/** A text that this tab alone remembers, through reloads. */
export function tabText(name: string): string | undefined {
  return orIfBlocked(() => sessionStorage.getItem(PREFIX + name) || undefined, undefined);
}

/** Sets such a text. */
export function setTabText(name: string, text = ''): void {
  orIfBlocked(() => sessionStorage.setItem(PREFIX + name, text), undefined);
}

function orIfBlocked<Value>(use: () => Value, fallback: Value): Value {
  try {
    return use();
  } catch {
    report('This browser blocks local storage, so nothing will outlast this visit.');
    return fallback;
  }
}
