import { type KeyMap, validate } from '@stepcade/core';
import { keyMapSchema } from '@stepcade/core/internal';
import { kindOf, playerIn } from './kinds';
import { keyName } from './layout';
import { DEFAULT_DELAY, DEFAULT_INTERVAL, type Repeat, repeatSchema } from './repeat';

/** An entry of a key map, with nothing left to default. */
export interface Control<Action> {
  readonly action: Action;
  readonly repeats: boolean;
  readonly delay: number;
  readonly interval: number;
  /** No two players share one. */
  readonly group: string;
}

/** The controls by key. `seatsFor` gives the seats that may take an action. */
export function controlsOf<Action>(
  map: KeyMap<Action>,
  settings: Repeat | undefined,
  seatsFor: (action: Action) => readonly string[],
): Map<string, Control<Action>> {
  validate(keyMapSchema, map, 'invalid-argument', 'keys');
  const repeat = validate(repeatSchema(Object.keys(map)), settings, 'invalid-argument', 'repeat');
  const controls = new Map<string, Control<Action>>();
  for (const [name, { keys, action, repeats, delay, interval, group }] of Object.entries(map)) {
    const chosen = repeat.controls?.[name];
    const control = {
      action,
      repeats: Boolean(repeats),
      delay: chosen?.delay ?? delay ?? repeat.delay ?? DEFAULT_DELAY,
      interval: chosen?.interval ?? interval ?? repeat.interval ?? DEFAULT_INTERVAL,
      group: JSON.stringify([seatsFor(action), playerIn(action), group ?? kindOf(action)]),
    };
    for (const key of keys) controls.set(keyName(key), control);
  }
  return controls;
}
