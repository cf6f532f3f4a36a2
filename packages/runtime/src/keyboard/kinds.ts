// What sort of thing an action or an event is, when nothing says so but its shape.

type Fields = Readonly<Record<string, unknown>>;

const fieldsOf = (value: unknown): Fields => (typeof value === 'object' && value !== null ? (value as Fields) : {});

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
