import { validate } from '@stepcade/core';
import { describe, integer, object } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import * as v from 'valibot';

/**
 * What one wave of a cascade scores, in Columns or by {@link scoreWaves}. Each is an integer from 0 to 10,000.
 *
 * @category Match-three
 */
export interface WaveScoring {
  /**
   * Points for each cleared block.
   *
   * @defaultValue `1`
   */
  readonly block?: number;
  /**
   * Points added for each block past the first `extraAbove` of the wave.
   *
   * @defaultValue `1`
   */
  readonly extraBlock?: number;
  /**
   * How many blocks of a wave earn no `extraBlock`.
   *
   * @defaultValue `3`
   */
  readonly extraAbove?: number;
  /**
   * The chain bonus: points added for each wave after the first.
   *
   * @defaultValue `2`
   */
  readonly chain?: number;
}

const points = (usual: number) => v.optional(integer(0, 10_000), usual);

export const scoringSchema = v.optional(
  object({ block: points(1), extraBlock: points(1), extraAbove: points(3), chain: points(2) }),
  {},
);

export const wavePoints = (scoring: Required<WaveScoring>, blocks: number, chain: number): number =>
  scoring.block * blocks +
  scoring.extraBlock * Math.max(0, blocks - scoring.extraAbove) +
  (chain > 0 ? scoring.chain : 0);

/**
 * Scores a cascade by the size of its waves and the length of its chain.
 *
 * @param waves - The `waves` of a {@link Cascade}. Only the length of each one's `cleared` counts.
 * @param scoring - By default as in Columns: 1 a block, 1 more for each past the third, and 2 for each later wave.
 * @returns The points of all the waves.
 * @throws `invalid-argument`, if `waves` is not a list of waves; `invalid-option`, if `scoring` is malformed.
 *
 * @example
 * ```ts
 * import { resolveCascade, scoreWaves } from 'stepcade/columns';
 *
 * const { waves } = resolveCascade([[1, 1, 1, 1, 1]]);
 * console.log(scoreWaves(waves)); // => 7
 * console.log(scoreWaves(waves, { block: 10, extraBlock: 50 })); // => 150
 * ```
 *
 * @category Match-three
 */
export function scoreWaves(
  waves: readonly {
    /** The blocks that the wave cleared. */
    readonly cleared: readonly unknown[];
  }[],
  scoring?: WaveScoring,
): number {
  if (!Array.isArray(waves) || !waves.every((wave) => Array.isArray(wave?.cleared))) {
    fail('invalid-argument', 'waves', `expected the waves of a cascade, got ${describe(waves)}`);
  }
  const rates = validate(scoringSchema, scoring, 'invalid-option');
  return waves.reduce((sum, { cleared }, chain) => sum + wavePoints(rates, cleared.length, chain), 0);
}
