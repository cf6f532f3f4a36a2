import { type KeyMap, validate } from '@stepcade/core';
import { describe, list, object, text } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import * as v from 'valibot';

const keyName = (key: string): string => (key === ' ' ? 'space' : `${key}`.toLowerCase());

/** A key map in which these controls have other keys. A key that is given away leaves the control that had it. */
export function rebind<Action>(
  map: KeyMap<Action>,
  changes: Readonly<Record<string, readonly string[]>>,
): KeyMap<Action> {
  const schema = object(
    Object.fromEntries(Object.keys(map).map((control) => [control, v.optional(list(text(1, 32), 0, 16))])),
  );
  const wanted = validate(schema, changes, 'invalid-argument', 'keys');
  const taken = Object.values(wanted).flatMap((keys) => [...new Set(keys?.map(keyName))]);
  const twice = taken.find((key, at) => taken.indexOf(key) < at);
  if (twice) fail('invalid-argument', 'keys', `${describe(twice)} is given to two controls`);
  return Object.fromEntries(
    Object.entries(map).map(([control, binding]) => {
      const keys = wanted[control]?.map(keyName) ?? binding.keys.filter((key) => !taken.includes(keyName(key)));
      return [control, { ...binding, keys }];
    }),
  );
}

/** Turns presses and releases into actions. Repeats are timed in ticks, so they are the same at any frame rate. */
export function createKeyboard<Action>(map: KeyMap<Action>, repeat: { delay: number; interval: number }) {
  const bindings = new Map(Object.values(map).flatMap((binding) => binding.keys.map((key) => [keyName(key), binding])));
  /** The keys that are down, in the order pressed, each with its ticks until a repeat. */
  const held = new Map<string, number>();
  const kindOf = (key: string) => (bindings.get(key)?.action as { type?: unknown } | undefined)?.type;

  return {
    has: (key: string) => bindings.has(keyName(key)),
    /** Nothing for a key that is down already: the system's own repeats do not count. */
    press(key: string): Action[] {
      const binding = bindings.get(keyName(key));
      if (!binding || held.has(keyName(key))) return [];
      held.set(keyName(key), repeat.delay);
      return [binding.action];
    },
    release: (key: string) => void held.delete(keyName(key)),
    releaseAll: () => held.clear(),
    /** The repeats of one tick. Of keys for the same type of action, such as left and right, the latest wins. */
    tick(): Action[] {
      const latest = new Map([...held.keys()].map((key) => [kindOf(key), key]));
      return [...latest.values()].flatMap((key) => {
        const binding = bindings.get(key);
        const wait = (held.get(key) ?? 0) - 1;
        held.set(key, wait > 0 ? wait : repeat.interval);
        return wait === 0 && binding?.repeats ? [binding.action] : [];
      });
    },
  };
}
