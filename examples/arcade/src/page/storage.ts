import { serialize } from 'stepcade/core';
import { download } from './download';
import { button, confirmButton } from './elements';
import { currentText, forgetHeld, holdText, removeText, storedText, storeText } from './local';
import { messageOf, report, withdraw } from './notices';
import { refresh } from './router';

/** One value in localStorage. Another tab may change it, so read it just before changing it, and keep no copy. */
export interface Slot<Value> {
  /** Null if there is none, or if it is damaged, which is reported. */
  read(): Value | null;
  /** Says whether it was stored; if not, it holds for this visit. Only its owner may replace damaged data. */
  write(value: unknown): boolean;
  /** Whether it has changed since it was last read or written through this object. */
  isStale(): boolean;
  /** Forgets a value that could not be stored. */
  revert(): void;
  remove(): void;
  /** Saves its text as a file, however damaged. */
  export(): void;
}

/** Opens a slot. `parse` throws on text that is not a valid value, and `label` names the data in a report. */
export function openSlot<Value>(name: string, label: string, parse: (text: string) => Value): Slot<Value> {
  let seen: string | null = null;
  // Parsing may verify whole replays, so the text that was last found valid is not parsed again before a write.
  let valid: string | null = null;

  function load(text: string): { readonly value: Value } | null {
    try {
      const value = parse(text);
      valid = text;
      return { value };
    } catch (error) {
      reportDamage(name, text, `Could not read ${label} (${messageOf(error)}).`);
      return null;
    }
  }

  function holdsDamage(): boolean {
    const stored = storedText(name);
    return stored !== null && stored !== valid && load(stored) === null;
  }

  return {
    read() {
      seen = currentText(name);
      return seen === null ? null : (load(seen)?.value ?? null);
    },
    write(value) {
      try {
        seen = serialize(value);
        if (holdsDamage()) {
          holdText(name, seen);
          return false;
        }
        storeText(name, seen);
        valid = seen;
        return true;
      } catch (error) {
        report(`Could not save ${label} (${messageOf(error)}).`);
        return false;
      }
    },
    isStale: () => currentText(name) !== seen,
    revert: () => forgetHeld(name),
    remove: () => removeText(name),
    export: () => download(`${name}.json`, currentText(name) ?? ''),
  };
}

/** Reads JSON text that must hold an object. */
export function parseRecord(text: string): Record<string, unknown> {
  const value: unknown = JSON.parse(text);
  if (typeof value !== 'object' || value === null || Array.isArray(value)) throw new Error('expected an object');
  return { ...value };
}

function reportDamage(name: string, text: string, problem: string): void {
  const message = `${problem} Nothing is saved in its place until you reset it.`;
  const reset = () => {
    // Another tab may have reset it already, and stored something good.
    if (storedText(name) === text) removeText(name);
    withdraw(message);
    refresh();
  };
  report(
    message,
    button('Export', () => download(`${name}.json`, text)),
    confirmButton('Reset', 'Delete the damaged data?', reset),
  );
}
