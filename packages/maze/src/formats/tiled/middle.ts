// Where the middle of an object is, as Tiled draws it.
import type { MapObject, Point } from './map';
import { rotate } from './rotate';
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
