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
