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
