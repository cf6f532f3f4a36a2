/** A place on a board, in cells. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

const GLIDE_MS = 38;

/** How far through an animation `now` is, from 0 to 1. */
export function phase(now: number, start: number, length: number): number {
  return Math.min(1, Math.max(0, (now - start) / length));
}

/** Eases a piece from cell to cell, at the same speed whatever the frame rate. */
export function createGlide(): { follow(target: Point, now: number): Point; reset(): void } {
  let at: Point | null = null;
  let last = 0;
  return {
    follow(target, now) {
      at ??= target;
      const share = 1 - Math.exp((last - now) / GLIDE_MS);
      last = now;
      at = { x: at.x + (target.x - at.x) * share, y: at.y + (target.y - at.y) * share };
      return at;
    },
    reset() {
      at = null;
    },
  };
}
