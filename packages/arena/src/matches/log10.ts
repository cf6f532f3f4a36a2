/** The common logarithm of a positive number. `Math.log10` differs between JavaScript engines, and ratings must not. */
export function log10(value: number): number {
  let near1 = value;
  let doublings = 0;
  for (; near1 > 1.5; near1 /= 2) doublings++;
  for (; near1 < 0.75; near1 *= 2) doublings--;
  // ln x = 2 (t + t³/3 + t⁵/5 + …), where t = (x - 1) / (x + 1) is at most 0.2 here.
  const t = (near1 - 1) / (near1 + 1);
  let sum = 0;
  for (let odd = 1, power = t; odd < 30; odd += 2, power *= t * t) sum += power / odd;
  return (2 * sum + doublings * Math.LN2) / Math.LN10;
}
