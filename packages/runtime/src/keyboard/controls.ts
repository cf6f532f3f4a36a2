import { type AnyEngine, type KeyMap, validate } from '@stepcade/core';
import { isContainer, keyMapSchema } from '@stepcade/core/internal';
import { keyName } from './layout';
import { type Repeat, repeatSchema, USUAL_REPEAT } from './repeat';

/** An entry of a key map, with nothing left to default. */
export interface Control<Action> {
  readonly action: Action;
  readonly repeats: boolean;
  readonly delay: number;
  readonly interval: number;
  /** No two players share one. */
  readonly group: string;
}

/** The controls by key. */
export function controlsOf<Action>(
  map: KeyMap<Action>,
  settings: Repeat | undefined,
  game: { readonly engine: AnyEngine; readonly state: unknown } | undefined,
): Map<string, Control<Action>> {
  validate(keyMapSchema, map, 'invalid-argument', 'keys');
  const repeat = validate(repeatSchema(Object.keys(map)), settings, 'invalid-argument', 'repeat');
  const usual = game?.engine.repeat?.(game.state) ?? USUAL_REPEAT;
  const seatsFor = (action: Action) => (game ? claimantsOf(game.engine, game.state, action) : []);
  const controls = new Map<string, Control<Action>>();
  for (const [name, { keys, action, repeats, delay, interval, group }] of Object.entries(map)) {
    const chosen = repeat.controls?.[name];
    const control = {
      action,
      repeats: Boolean(repeats),
      delay: chosen?.delay ?? delay ?? repeat.delay ?? usual.delay,
      interval: chosen?.interval ?? interval ?? repeat.interval ?? usual.interval,
      group: JSON.stringify([seatsFor(action), playerIn(action), group ?? kindOf(action)]),
    };
    for (const key of keys) controls.set(keyName(key), control);
  }
  return controls;
}

/** The seats that could take an action, as far as the action itself tells. */
export function claimantsOf(engine: AnyEngine, state: unknown, action: unknown): readonly string[] {
  return (engine.seats?.(state) ?? []).filter((seat) => engine.isPlayerAction?.(action, seat) !== false);
}

// What sort of thing an action or an event is, when nothing says so but its shape.

type Fields = Readonly<Record<string, unknown>>;

const fieldsOf = (value: unknown): Fields => (isContainer(value) ? value : {});

const hasType = (value: unknown): boolean => typeof fieldsOf(value).type === 'string';

/** Its `type`, followed by that of whatever it wraps: `move`, or `input move`. */
export function kindOf(value: unknown): string {
  const { type, ...rest } = fieldsOf(value);
  const wrapped = Object.values(rest).find(hasType);
  if (wrapped) return `${type} ${kindOf(wrapped)}`;
  // Inputs such as 'left' and 'fire' have no type to tell which are opposed, so none is taken to be.
  return type === 'input' ? `${type} ${JSON.stringify(rest.input)}` : `${type}`;
}

/** The player that an action names, if any. */
export function playerIn(action: unknown): unknown {
  const { player, seat } = fieldsOf(action);
  return player ?? seat;
}
