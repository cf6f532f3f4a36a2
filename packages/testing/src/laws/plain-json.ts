import { demand, statesOf, type Trial } from './trial';

function fault(value: unknown, sound: Set<unknown>): string | null {
  if (value === null || typeof value === 'string' || typeof value === 'boolean' || sound.has(value)) return null;
  if (typeof value === 'number')
    return Object.is(value, -0) ? ' is -0' : Number.isFinite(value) ? null : ` is ${value}`;
  if (typeof value !== 'object') return ` is ${value === undefined ? 'undefined' : `a ${typeof value}`}`;
  const isList = Array.isArray(value);
  if (!isList && Object.getPrototypeOf(value) !== Object.prototype) return ` is a ${value.constructor?.name}`;
  for (const key of isList ? value.keys() : Object.keys(value)) {
    const inner = fault(Reflect.get(value, key), sound);
    if (inner !== null) return `.${key}${inner}`;
  }
  sound.add(value); // states share most of their parts
  return null;
}

/** A state holds nothing that JSON would lose or change. */
export function plainJson(trial: Trial): void {
  const sound = new Set();
  statesOf(trial).forEach((state, index) => {
    const place = fault(state, sound);
    demand(place === null, `After ${index} actions, state${place}`);
  });
}
