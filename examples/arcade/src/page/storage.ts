import { serialize } from 'stepcade/core';
import { messageOf, report } from './notices';

const PREFIX = 'stepcade.';

/** One value in localStorage. */
export interface Slot<Value> {
  /** Null if there is none, or if it is corrupt, which is reported. */
  read(): Value | null;
  /** Says whether it was stored. Corrupt data is never replaced, since its owner may yet mend it. */
  write(value: unknown): boolean;
}

/** Opens a slot. `parse` throws on text that is not a sound value, and `label` names the data in a report. */
export function openSlot<Value>(name: string, label: string, parse: (text: string) => Value): Slot<Value> {
  const key = PREFIX + name;
  // Parsing may verify whole replays, so the text that was last found sound is not parsed again before a write.
  let sound: string | null = null;

  function load(): Value | null | 'corrupt' {
    const text = stored(key);
    if (text === null) return null;
    try {
      const value = parse(text);
      sound = text;
      return value;
    } catch (error) {
      report(
        `Could not read ${label} (${messageOf(error)}). The data is left as it is, and nothing is saved in its ` +
          `place until "${key}" is removed from this site's local storage.`,
      );
      return 'corrupt';
    }
  }

  return {
    read() {
      const value = load();
      return value === 'corrupt' ? null : value;
    },
    write(value) {
      if (stored(key) !== sound && load() === 'corrupt') return false;
      try {
        const text = serialize(value);
        localStorage.setItem(key, text);
        sound = text;
        return true;
      } catch (error) {
        report(`Could not save ${label} (${messageOf(error)}).`);
        return false;
      }
    },
  };
}

/** The names of the stored slots that begin so. */
export function slotNames(start: string): string[] {
  const keys = orIfBlocked(() => Object.keys(localStorage), []);
  return keys
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length))
    .sort();
}

/** Reads JSON text that must hold an object. */
export function parseRecord(text: string): Record<string, unknown> {
  const value: unknown = JSON.parse(text);
  if (typeof value !== 'object' || value === null || Array.isArray(value)) throw new Error('expected an object');
  return { ...value };
}

function stored(key: string): string | null {
  return orIfBlocked(() => localStorage.getItem(key), null);
}

function orIfBlocked<Value>(read: () => Value, fallback: Value): Value {
  try {
    return read();
  } catch {
    report('This browser blocks local storage, so nothing will be kept.');
    return fallback;
  }
}
