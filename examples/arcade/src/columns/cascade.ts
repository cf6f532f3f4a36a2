import type { ColumnsEvent, ColumnsView } from 'stepcade/columns';
import { phase } from '../stage/motion';

const FLASH_MS = 300;
const FALL_MS = 200;
/** How long one wave is shown. */
export const WAVE_MS = FLASH_MS + FALL_MS;

/** A block to draw. */
export interface Sprite {
  readonly mark: string;
  readonly x: number;
  readonly y: number;
  readonly size?: number;
}

/** One wave, with the blocks that stay, where they stood before it and after. */
export interface WavePlan {
  readonly event: Extract<ColumnsEvent, { type: 'cleared' }>;
  readonly going: readonly Sprite[];
  readonly staying: readonly (Sprite & { readonly to: number })[];
}

/** The landed blocks of a view. */
export function blocksOf({ above, board }: ColumnsView): Sprite[] {
  return [...above, ...board].flatMap((row, index) =>
    [...row].flatMap((mark, x) => (mark === '.' ? [] : [{ mark, x, y: index - above.length }])),
  );
}

/**
 * The waves of the last landing among the events. A step resolves a whole cascade, so the boards in between are
 * found by undoing each wave, from the view that they led to.
 */
export function planWaves(events: readonly ColumnsEvent[], view: ColumnsView): WavePlan[] {
  const plans: WavePlan[] = [];
  let after = blocksOf(view);
  for (const event of events.toReversed()) {
    if (event.type === 'locked') break;
    if (event.type !== 'cleared') continue;
    const staying = after.map(({ mark, x, y }) => {
      const fall = event.falls.find((each) => each.x === x && each.to === y);
      return { mark, x, y: fall?.from ?? y, to: y };
    });
    const going = event.cleared.map(({ x, y, kind }) => ({ x, y, mark: kind === 10 ? 'E' : String(kind) }));
    plans.unshift({ event, going, staying });
    after = [...staying, ...going];
  }
  return plans;
}

/** The blocks `age` milliseconds into a wave: those that match swell and vanish, and then the rest fall. */
export function spritesAt({ going, staying }: WavePlan, age: number): Sprite[] {
  const flash = phase(age, 0, FLASH_MS);
  const size = (1 + 0.45 * Math.sin(Math.PI * flash)) * (1 - flash ** 4);
  const fallen = phase(age, FLASH_MS, FALL_MS) ** 2;
  return [
    ...staying.map(({ mark, x, y, to }) => ({ mark, x, y: y + (to - y) * fallen })),
    ...(flash < 1 ? going.map((sprite) => ({ ...sprite, size })) : []),
  ];
}
