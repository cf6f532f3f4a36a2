import { describe } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';

export function requireDistinct<Item>(path: string, items: readonly Item[], nameOf: (item: Item) => string): void {
  const seen = new Set<string>();
  items.map(nameOf).forEach((name, index) => {
    if (seen.has(name)) fail('invalid-argument', `${path}[${index}]`, `${describe(name)} is there twice`);
    seen.add(name);
  });
}
