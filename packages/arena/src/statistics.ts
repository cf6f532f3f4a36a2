// The arithmetic of standings. `Math.exp` and `Math.log` differ between JavaScript engines, and standings must not, so
// all of this is made of + - * / and square roots.

/** The 97.5th percentile of Student's t for 1 to 30 degrees of freedom. */
const T_TABLE = [
  12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228, 2.201, 2.179, 2.16, 2.145, 2.131, 2.12, 2.11,
  2.101, 2.093, 2.086, 2.08, 2.074, 2.069, 2.064, 2.06, 2.056, 2.052, 2.048, 2.045, 2.042,
];

/** The same of the normal distribution. */
export const Z = 1.959964;

/** The table, and then the first terms of the series in 1/df, good to three decimals. */
export const tQuantile = (df: number): number => T_TABLE[df - 1] ?? Z + 2.372272 / df + 2.8225 / (df * df);

export const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

export const meanOf = (values: readonly number[]): number => sumOf(values) / values.length;

export function varianceOf(values: readonly number[]): number {
  const mean = meanOf(values);
  return sumOf(values.map((value) => (value - mean) * (value - mean))) / (values.length - 1);
}

/** The 95% confidence interval of the mean, or null for a single score. */
export function meanInterval(scores: readonly number[]): [number, number] | null {
  if (scores.length < 2) return null;
  const mean = meanOf(scores);
  const margin = tQuantile(scores.length - 1) * Math.sqrt(varianceOf(scores) / scores.length);
  return [mean - margin, mean + margin];
}

const HALVINGS = 12;

/** By its series at a small fraction of `x`, squared back up. */
export function exp(x: number): number {
  const small = x / (1 << HALVINGS);
  let power = 1;
  for (let term = 8; term > 0; term--) power = 1 + (power * small) / term;
  for (let count = 0; count < HALVINGS; count++) power *= power;
  return power;
}

/** The items by their keys, both in the order in which they appear. */
export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    group.push(item);
    groups.set(keyOf(item), group);
  }
  return groups;
}
