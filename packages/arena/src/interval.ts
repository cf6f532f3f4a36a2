/** The 97.5th percentile of Student's t for 1 to 30 degrees of freedom. */
const T_TABLE = [
  12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228, 2.201, 2.179, 2.16, 2.145, 2.131, 2.12, 2.11,
  2.101, 2.093, 2.086, 2.08, 2.074, 2.069, 2.064, 2.06, 2.056, 2.052, 2.048, 2.045, 2.042,
];

/**
 * A table, then the first terms of the series in 1/df, good to three decimals. A statistics library would use
 * `Math.exp` and `Math.log`, which differ between JavaScript engines, and standings must not.
 */
const tQuantile = (df: number) => T_TABLE[df - 1] ?? 1.959964 + 2.372272 / df + 2.8225 / (df * df);

/** The 95% confidence interval of the mean, or null for a single score. */
export function meanInterval(scores: readonly number[], mean: number): [number, number] | null {
  const df = scores.length - 1;
  if (df < 1) return null;
  const variance = scores.reduce((sum, score) => sum + (score - mean) * (score - mean), 0) / df;
  const margin = tQuantile(df) * Math.sqrt(variance / scores.length);
  return [mean - margin, mean + margin];
}
