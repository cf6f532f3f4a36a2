import { type KeyMap, validate } from '@stepcade/core';
import { describe, list, object, text } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import * as v from 'valibot';
import { keyName } from './layout';

/**
 * Returns a key map in which some controls have other keys. A key that is given away leaves the control that had it.
 *
 * @param changes - The new keys by the name of each control, as `KeyboardEvent.key` names them.
 * @throws `invalid-argument`, if a control is unknown or one key is given to two.
 *
 * @example
 * ```ts
 * import { rebind } from 'stepcade/runtime';
 * import { keyMap } from 'stepcade/tetromino';
 *
 * console.log(rebind(keyMap, { left: ['A'], right: ['D'] }).left?.keys); // [ 'a' ]
 * ```
 */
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
