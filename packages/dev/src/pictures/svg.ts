// What the manual's pictures share. Each has its own background, so that it reads the same on a light and a dark page.

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** In a picture's own units, which are about pixels on a phone. */
export const WIDTH = 360;
export const MARGIN = 12;
export const DARK = '#14162e';
export const LIGHT = '#f2f0ff';

const DESKTOP_SCALE = 1.5;

export function square({ x, y }: Point, size: number, style: string): string {
  return `<rect x="${x + 1}" y="${y + 1}" width="${size - 2}" height="${size - 2}" rx="4" ${style}/>`;
}

/** Text that is centred on a point. */
export function label({ x, y }: Point, text: string | number, colour = LIGHT): string {
  return `<text x="${x}" y="${y + 5}" fill="${colour}">${text}</text>`;
}

export function picture(title: string, height: number, shapes: readonly string[]): string {
  const size = `width="${WIDTH * DESKTOP_SCALE}" height="${height * DESKTOP_SCALE}" viewBox="0 0 ${WIDTH} ${height}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="14" text-anchor="middle">`,
    `<title>${title}</title>`,
    `<rect width="${WIDTH}" height="${height}" rx="8" fill="${DARK}"/>`,
    ...shapes,
    '</svg>\n',
  ].join('\n');
}
