// Rotation by plain arithmetic, since `Math.sin` and `Math.cos` may differ between JavaScript engines.
import type { Point } from './map';

/** Enough for a whole turn, to about 14 places. */
const TERMS = 24;

/** The Taylor series of the cosine if `firstPower` is 0, and of the sine if it is 1. */
function series(radians: number, firstPower: 0 | 1): number {
  let term = firstPower === 0 ? 1 : radians;
  let sum = 0;
  for (let power = firstPower; power < 2 * TERMS; power += 2) {
    sum += term;
    term *= -(radians * radians) / ((power + 1) * (power + 2));
  }
  return sum;
}

/** To a millionth of a pixel, so that a quarter turn lands exactly on a tile's edge and not just short of it. */
const rounded = (pixels: number) => Math.round(pixels * 1e6) / 1e6;

/** Clockwise about 0, 0, since y grows downwards. */
export function rotate({ x, y }: Point, degrees: number): Point {
  if (degrees === 0) return { x, y };
  const radians = ((degrees % 360) * Math.PI) / 180;
  const cosine = series(radians, 0);
  const sine = series(radians, 1);
  return { x: rounded(x * cosine - y * sine), y: rounded(x * sine + y * cosine) };
}
