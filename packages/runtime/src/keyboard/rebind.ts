import { type KeyMap, validate } from '@stepcade/core';
import { describe, keyNameSchema, list, object } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import * as v from 'valibot';
import { keyName } from './layout';

/**
 * Remaps keys, as for a settings screen or WASD controls. A key that is given to one control is taken from the control
 * that had it.
 *
 * @param map - The key bindings to start from. They are not changed.
 * @param changes - By a control's name, the keys that replace its own: up to 16 values of `KeyboardEvent.key`, or of
 *   `code` for a physical key such as `ShiftLeft`, in any case. An empty array unbinds it.
 * @returns A new key map.
 * @throws {@link core.StepcadeError} `invalid-argument` for an unknown control, a name that is no key, or one key given to
 *   two controls.
 *
 * @example
 * ```ts
 * import { rebind } from 'stepcade/runtime';
 * import { keyMap } from 'stepcade/tetromino';
 *
 * const wasd = rebind(keyMap, { rotate: ['W'], left: ['A'], down: ['S'], right: ['D'] });
 * console.log(wasd.left?.keys); // => [ 'a' ]
 * console.log(keyMap.shadow?.keys, wasd.shadow?.keys); // => [ 's' ] []
 * ```
 *
 * @category Keyboard
 */
export function rebind<Action>(
  map: KeyMap<Action>,
  changes: Readonly<Record<string, readonly string[]>>,
): KeyMap<Action> {
  const schema = object(
    Object.fromEntries(Object.keys(map).map((control) => [control, v.optional(list(keyNameSchema, 0, 16))])),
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
