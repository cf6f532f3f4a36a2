import { expect, test, vi } from 'vitest';
import { cachedConfig, derivedFrom } from './cache';

function reader() {
  const check = vi.fn((input) => ({ size: input.size }));
  return { check, parse: cachedConfig(check, ({ size = 1 }) => ({ size, deep: { list: [size] } })) };
}

test('equal options give one object, frozen all through, which is not checked again', () => {
  const { check, parse } = reader();
  const config = parse({ size: 2 });
  expect(parse()).toEqual({ size: 1, deep: { list: [1] } });
  expect(parse({ size: 2 })).toBe(config);
  expect(Object.isFrozen(config.deep.list)).toBe(true);
  expect(parse(config)).toBe(config);
  expect(check).toHaveBeenCalledTimes(3);
});

test('only so many are remembered', () => {
  const { parse } = reader();
  const first = parse({ size: 0 });
  for (let size = 1; size < 16; size++) parse({ size });
  expect(parse({ size: 0 })).toBe(first);
  parse({ size: 16 });
  expect(parse({ size: 0 })).not.toBe(first);
});

test('what is derived from an object is worked out once', () => {
  const derive = vi.fn((source) => [source?.name]);
  const namesOf = derivedFrom(derive);
  const [a, b] = [{ name: 'a' }, { name: 'b' }];
  expect([a, a, b, a].map(namesOf)).toEqual([['a'], ['a'], ['b'], ['a']]);
  expect(derive).toHaveBeenCalledTimes(2);
});
