// Which candies are left: a bit for each, in reading order, thirty to a number.
export type Candies = readonly number[];

const A_WORD = 30;

export const allCandies = (count: number): number[] =>
  Array.from({ length: Math.ceil(count / A_WORD) }, (_, word) => (1 << Math.min(A_WORD, count - word * A_WORD)) - 1);

export const hasCandy = (candies: Candies, index: number): boolean =>
  index >= 0 && ((candies[(index / A_WORD) | 0] >> (index % A_WORD)) & 1) === 1;

export function withoutCandy(candies: Candies, index: number): number[] {
  const rest = candies.slice();
  rest[(index / A_WORD) | 0] &= ~(1 << (index % A_WORD));
  return rest;
}

export const noCandies = (candies: Candies): boolean => candies.every((word) => word === 0);

/** Those of the layout's candies that are left. */
export function candiesIn<Candy>(candies: Candies, all: readonly Candy[]): Candy[] {
  const left: Candy[] = [];
  for (let word = 0; word < candies.length; word++) {
    for (let bits = candies[word], index = word * A_WORD; bits !== 0; bits >>= 1, index++)
      if (bits & 1) left.push(all[index]);
  }
  return left;
}

/** Whether these are some of a layout's that has so many. */
export function areAmong(candies: Candies, count: number): boolean {
  const all = allCandies(count);
  return candies.length === all.length && candies.every((word, at) => (word & ~all[at]) === 0);
}

/** The candies that have these indexes, out of so many. */
export function candiesAt(indexes: readonly number[], count: number): number[] {
  const candies = allCandies(count).fill(0);
  for (const index of indexes) candies[(index / A_WORD) | 0] |= 1 << (index % A_WORD);
  return candies;
}

export function countCandies(candies: Candies): number {
  let count = 0;
  for (const word of candies) for (let bits = word; bits !== 0; bits &= bits - 1) count++;
  return count;
}

/** Visits the index of each candy that is in one of the two and not in the other. */
export function forEachChange(before: Candies, after: Candies, visit: (index: number) => void): void {
  for (let word = 0; word < after.length; word++) {
    for (let bits = after[word] ^ (before[word] ?? 0); bits !== 0; bits &= bits - 1) {
      visit(word * A_WORD + 31 - Math.clz32(bits & -bits));
    }
  }
}
