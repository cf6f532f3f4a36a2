import { type Point, phase } from './motion';
import { disc, label } from './shapes';

const BURST_MS = 550;
const CAPTION_MS = 950;

/** Short-lived bursts and rising captions. Either may be set for a time to come. */
export interface Sparks {
  burst(at: Point, colour: string, start: number, reach?: number): void;
  caption(at: Point, text: string, start: number, size?: number): void;
  draw(pen: CanvasRenderingContext2D, now: number): void;
}

/** Makes an empty layer of them. */
export function createSparks(): Sparks {
  let bursts: (Point & { colour: string; start: number; reach: number; turn: number })[] = [];
  let captions: (Point & { text: string; start: number; size: number })[] = [];
  return {
    burst: (at, colour, start, reach = 1.2) => bursts.push({ ...at, colour, start, reach, turn: Math.random() * 7 }),
    caption: (at, text, start, size = 0.9) => captions.push({ ...at, text, start, size }),
    draw(pen, now) {
      bursts = bursts.filter(({ start }) => now < start + BURST_MS);
      captions = captions.filter(({ start }) => now < start + CAPTION_MS);
      for (const { x, y, colour, start, reach, turn } of bursts) {
        if (now < start) continue;
        const age = phase(now, start, BURST_MS);
        const far = reach * (1 - (1 - age) ** 2);
        for (let ray = 0; ray < 6; ray++) {
          const angle = turn + (ray * Math.PI) / 3;
          disc(pen, colour, x + far * Math.cos(angle), y + far * Math.sin(angle), 0.11 * reach * (1 - age));
        }
      }
      for (const { x, y, text, start, size } of captions) {
        if (now < start) continue;
        const age = phase(now, start, CAPTION_MS);
        pen.globalAlpha = 1 - age ** 4;
        label(pen, '#fff3cf', text, x, y - age * 1.3, size);
        pen.globalAlpha = 1;
      }
    },
  };
}
