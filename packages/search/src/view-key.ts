// A number that equal views share. Two that differ very seldom do, and would then only pool their figures.

/** Views share their frozen parts, such as a maze's layout, which can be far larger than the rest. */
const known = new WeakMap<object, number>();

function mixed(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
}

function keyOfText(text: string): number {
  let hash = 1;
  for (let at = 0; at < text.length; at++) hash = mixed(hash, text.charCodeAt(at));
  return hash;
}

export function keyOf(value: unknown): number {
  if (typeof value === 'number' && value === (value | 0)) return mixed(2, value);
  if (typeof value !== 'object' || value === null) return keyOfText(String(value));
  let hash = known.get(value);
  if (hash !== undefined) return hash;
  hash = 3;
  if (Array.isArray(value)) for (const item of value) hash = mixed(hash, keyOf(item));
  else for (const name in value) hash = mixed(hash + keyOfText(name), keyOf(Reflect.get(value, name)));
  if (Object.isFrozen(value)) known.set(value, hash);
  return hash;
}
