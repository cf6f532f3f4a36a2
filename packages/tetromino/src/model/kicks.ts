import { deepFreeze } from '@stepcade/core/kit';
import type { KickTable } from './rule-set';

export const offsets = (...turns: string[]) =>
  turns.map((turn) => turn.split(' ').map((pair) => pair.split(',').map(Number)));

/** The Super Rotation System. */
export const SRS_KICKS: readonly KickTable[] = [
  {
    cw: offsets(
      '0,0 -1,0 -1,1 0,-2 -1,-2', // 0 to R
      '0,0 1,0 1,-1 0,2 1,2', // R to 2
      '0,0 1,0 1,1 0,-2 1,-2', // 2 to L
      '0,0 -1,0 -1,-1 0,2 -1,2', // L to 0
    ),
  },
  {
    shapes: 'I',
    cw: offsets(
      '0,0 -2,0 1,0 -2,-1 1,2', // 0 to R
      '0,0 -1,0 2,0 -1,2 2,-1', // R to 2
      '0,0 2,0 -1,0 2,1 -1,-2', // 2 to L
      '0,0 1,0 -2,0 1,-2 -2,1', // L to 0
    ),
  },
];

const tables = (): KickTable[] => [
  {
    cw: SRS_KICKS[0].cw,
    half: offsets(
      '0,0 0,1 1,1 -1,1 1,0 -1,0', // 0 to 2
      '0,0 1,0 1,2 1,1 0,2 0,1', // R to L
      '0,0 0,-1 -1,-1 1,-1 -1,0 1,0', // 2 to 0
      '0,0 -1,0 -1,2 -1,1 0,2 0,1', // L to R
    ),
  },
  {
    shapes: 'I',
    cw: offsets(
      '0,0 1,0 -2,0 -2,-1 1,2', // 0 to R
      '0,0 -1,0 2,0 -1,2 2,-1', // R to 2
      '0,0 2,0 -1,0 2,1 -1,-2', // 2 to L
      '0,0 1,0 -2,0 1,-2 -2,1', // L to 0
    ),
    ccw: offsets(
      '0,0 -1,0 2,0 2,-1 -1,2', // 0 to L
      '0,0 -1,0 2,0 -1,-2 2,1', // R to 0
      '0,0 -2,0 1,0 -2,1 1,-2', // 2 to R
      '0,0 1,0 -2,0 1,2 -2,-1', // L to 2
    ),
    half: offsets(
      '0,0 0,1', // 0 to 2
      '0,0 1,0', // R to L
      '0,0 0,-1', // 2 to 0
      '0,0 -1,0', // L to R
    ),
  },
];

/**
 * The SRS+ wall kicks: the Super Rotation System with 180 rotations, and an I piece that kicks alike to both sides.
 *
 * Pass it as {@link Rules.kicks} under the `guideline` preset.
 *
 * @example
 * ```ts
 * import { srsPlus, tetromino } from 'stepcade/tetromino';
 *
 * const start = tetromino.init(1, { preset: 'guideline', queue: 'T', rules: { kicks: srsPlus } });
 * const { state } = tetromino.step(start, { type: 'rotate', direction: '180' });
 * console.log(tetromino.view(state).piece?.rotation); // => 2
 * ```
 *
 * @category Custom rules
 */
export const srsPlus: readonly KickTable[] = /* @__PURE__ */ deepFreeze(/* @__PURE__ */ tables());
