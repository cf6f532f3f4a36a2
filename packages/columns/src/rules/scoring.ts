import { validate } from '@stepcade/core';
import { describe, integer, object } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import * as v from 'valibot';

/** What a wave pays. */
export interface WaveScoring {
  /** For each block: 1 by default. */
  readonly block?: number;
  /** More for each block past `extraAbove`: 1 by default. */
  readonly extraBlock?: number;
  /** 3 by default. */
  readonly extraAbove?: number;
  /** For each wave after the first: 2 by default. */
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

/** Scores a cascade as Columns does: a point a block, another for each above three, and 2 for each wave after the first. */
export function scoreWaves(waves: readonly { readonly cleared: readonly unknown[] }[], scoring?: WaveScoring): number {
  if (!Array.isArray(waves) || !waves.every((wave) => Array.isArray(wave?.cleared))) {
    fail('invalid-argument', 'waves', `expected the waves of a cascade, got ${describe(waves)}`);
  }
  const rates = validate(scoringSchema, scoring, 'invalid-option');
  return waves.reduce((sum, { cleared }, chain) => sum + wavePoints(rates, cleared.length, chain), 0);
}
