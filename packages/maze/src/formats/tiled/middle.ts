// Where the middle of an object is, as Tiled draws it.
import type { MapObject, Point } from './map';
import type { TileFacts } from './tilesets';

/** In the pixels of its layer. `tile` is that of a tile object. */
export function middleOf(object: MapObject, tile: TileFacts | undefined): Point {
  const { x, y } = rotate(tile ? tileMiddle(object, tile) : shapeMiddle(object), object.rotation);
  return { x: object.x + x, y: object.y + y };
}

/** A size of 0 is the tile's own. The tileset's offset is scaled with the image. */
function tileMiddle(object: MapObject, tile: TileFacts): Point {
  const width = object.width || tile.width;
  const height = object.height || tile.height;
  const stretch = { x: width / tile.width, y: height / tile.height };
  const fit = Math.min(stretch.x, stretch.y);
  const scale = tile.keepsAspect ? { x: fit, y: fit } : stretch;
  return {
    x: (0.5 - tile.anchor.x) * width + tile.offset.x * scale.x,
    y: (0.5 - tile.anchor.y) * height + tile.offset.y * scale.y,
  };
}

/** Rectangles, ellipses, capsules and text hang from their top left. A polygon's middle is that of its bounds. */
function shapeMiddle({ point, polygon, polyline, width, height }: MapObject): Point {
  if (point) return { x: 0, y: 0 };
  const corners = polygon ?? polyline ?? [];
  if (corners.length === 0) return { x: width / 2, y: height / 2 };
  return { x: midrange(corners.map(({ x }) => x)), y: midrange(corners.map(({ y }) => y)) };
}

function midrange(values: readonly number[]): number {
  const least = values.reduce((a, b) => Math.min(a, b));
  const most = values.reduce((a, b) => Math.max(a, b));
  return (least + most) / 2;
}

// Rotation by plain arithmetic, since `Math.sin` and `Math.cos` may differ between JavaScript engines.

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
