import { box, disc } from '../stage/shapes';

/** The ways to draw a block. `mix` gives each shape one of the other three. */
export const blockStyles = ['new', 'old', 'wild', 'mix'] as const;
/** One of {@link blockStyles}. */
export type BlockStyle = (typeof blockStyles)[number];

type Pen = CanvasRenderingContext2D;
/** A block's colour at a lightness, in per cent. */
type Tint = (lightness: number) => string;

const HUES: Readonly<Record<string, number>> = { I: 12, T: 165, O: 275, Z: 200, S: 42, L: 330, J: 92 };

/** The tint of a shape's letter. Starting blocks, `#`, are muted so that the player's own stand out. */
export function tintOf(letter: string): Tint {
  if (letter === '#') return (lightness) => `hsl(230 10% ${lightness * 0.55}%)`;
  // The golden angle keeps the hues of neighbouring letters far apart.
  const hue = HUES[letter] ?? (letter.charCodeAt(0) * 137.5) % 360;
  return (lightness) => `hsl(${hue} 78% ${lightness}%)`;
}

const painters: Record<
  Exclude<BlockStyle, 'mix'>,
  (pen: Pen, tint: Tint, x: number, y: number, code: number) => void
> = {
  new(pen, tint, x, y) {
    box(pen, tint(42), x + 0.04, y + 0.04, 0.92, 0.92, 0.2);
    box(pen, tint(60), x + 0.04, y + 0.04, 0.92, 0.8, 0.2);
    box(pen, tint(78), x + 0.18, y + 0.15, 0.4, 0.11, 0.06);
  },
  old(pen, tint, x, y) {
    box(pen, tint(55), x + 0.04, y + 0.04, 0.92, 0.92);
    box(pen, tint(14), x + 0.16, y + 0.16, 0.68, 0.68);
    box(pen, tint(55), x + 0.34, y + 0.34, 0.32, 0.32);
  },
  wild(pen, tint, x, y, code) {
    box(pen, tint(36), x + 0.03, y + 0.03, 0.94, 0.94, 0.34);
    if (code % 3 === 0) {
      for (const down of [0.2, 0.43, 0.66]) box(pen, tint(72), x + 0.16, y + down, 0.68, 0.14, 0.07);
    } else if (code % 3 === 1) {
      for (const [ring, lightness] of [72, 36, 88].entries()) {
        disc(pen, tint(lightness), x + 0.5, y + 0.5, 0.37 - ring * 0.12);
      }
    } else {
      for (const across of [0.31, 0.69])
        for (const down of [0.31, 0.69]) disc(pen, tint(74), x + across, y + down, 0.14);
    }
  },
};

/** Draws one block of a shape in the cell at x, y. */
export function drawBlock(pen: Pen, style: BlockStyle, letter: string, x: number, y: number): void {
  const code = letter.charCodeAt(0);
  const painter = style === 'mix' ? (['new', 'old', 'wild', 'new', 'wild'] as const)[code % 5] : style;
  painters[painter](pen, tintOf(letter), x, y, code);
}
