import { box, disc, polygon, teeth } from '../stage/shapes';

/** Each kind has an outline of its own, so that none is told by colour alone. */
const GEMS: readonly { readonly hue: number; readonly radii: readonly number[] }[] = [
  { hue: 350, radii: teeth(24, [0.43]) },
  { hue: 44, radii: teeth(5, [0.5, 0.28]) },
  { hue: 150, radii: teeth(6, [0.47]) },
  { hue: 205, radii: teeth(4, [0.49]) },
  { hue: 280, radii: teeth(4, [0.38, 0.53]) },
  { hue: 20, radii: teeth(3, [0.5]) },
  { hue: 180, radii: teeth(4, [0.5, 0.24]) },
  { hue: 85, radii: teeth(5, [0.47]) },
  { hue: 315, radii: teeth(8, [0.48, 0.34]) },
];

/** The colour of a regular block's mark, or white for any other. */
export function gemColour(mark: string, lightness = 60): string {
  const gem = GEMS[Number(mark) - 1];
  return gem ? `hsl(${gem.hue} 85% ${lightness}%)` : '#ffffff';
}

/** Draws the block of a board's mark in the cell at x, y. `now` makes magic shimmer. */
export function drawGem(
  pen: CanvasRenderingContext2D,
  mark: string,
  x: number,
  y: number,
  now: number,
  size = 1,
): void {
  pen.save();
  pen.translate(x + 0.5, y + 0.5);
  pen.scale(size, size);
  if (mark === 'E') {
    box(pen, '#555a72', -0.44, -0.44, 0.88, 0.88, 0.12);
    pen.rotate(Math.PI / 4);
    box(pen, '#23263a', -0.36, -0.07, 0.72, 0.14, 0.07);
    box(pen, '#23263a', -0.07, -0.36, 0.14, 0.72, 0.07);
  } else if (mark === 'M') {
    pen.rotate(now / 400);
    polygon(pen, `hsl(${(now / 4 + y * 50) % 360} 95% 72%)`, teeth(8, [0.5, 0.25]));
    disc(pen, '#ffffff', 0, 0, 0.19);
  } else {
    const { radii } = GEMS[Number(mark) - 1];
    polygon(pen, gemColour(mark, 44), radii);
    pen.scale(0.72, 0.72);
    polygon(pen, gemColour(mark, 63), radii);
    disc(pen, '#ffffffb0', -0.11, -0.13, 0.08);
  }
  pen.restore();
}
