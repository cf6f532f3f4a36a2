// Lays tile layers over each other, each where its offset puts it.
import type { Tile } from '../../model/layout';
import { idsOf } from './layer-data';
import { failMap, type Layer, type Point, type TiledMap } from './map';

/** The part of the map's plane that becomes the layout. */
export interface Frame {
  readonly map: TiledMap;
  /** Its top left corner. */
  readonly origin: Point;
}

export const isTileLayer = (layer: Layer): boolean => layer.data !== undefined;

export const tileAt = ({ map, origin }: Frame, { x, y }: Point): Tile => ({
  x: Math.floor((x - origin.x) / map.tilewidth),
  y: Math.floor((y - origin.y) / map.tileheight),
});

export const isWithin = ({ width, height }: TiledMap, { x, y }: Tile): boolean =>
  x >= 0 && x < width && y >= 0 && y < height;

/** The top left corner of a tile layer. Early versions of Tiled could also move one by whole tiles. */
const cornerOf = ({ offset, x, y }: Layer, map: TiledMap): Point => ({
  x: offset.x + x * map.tilewidth,
  y: offset.y + y * map.tileheight,
});

/** How many tiles a layer is moved by. Like an object, a tile counts where its middle is. */
function shiftOf(layer: Layer, frame: Frame): Tile {
  const { map } = frame;
  const corner = cornerOf(layer, map);
  return tileAt(frame, { x: corner.x + map.tilewidth / 2, y: corner.y + map.tileheight / 2 });
}

/** Visits each tile of a layer that is not empty, with the place that it has in the frame. */
export function forEachTile(layer: Layer, frame: Frame, visit: (id: number, tile: Tile) => void): void {
  const { width, height } = frame.map;
  const shift = shiftOf(layer, frame);
  idsOf(layer, width * height).forEach((id, at) => {
    if (id !== 0) visit(id, { x: (at % width) + shift.x, y: Math.floor(at / width) + shift.y });
  });
}

/** The map's own bounds, unless the bottom layer has been moved out of them: then the maze has moved as a whole. */
export function frameOf(map: TiledMap, bottom: Layer): Frame {
  const bounds = { map, origin: { x: 0, y: 0 } };
  let fits = true;
  forEachTile(bottom, bounds, (_id, tile) => {
    fits &&= isWithin(map, tile);
  });
  return fits ? bounds : { map, origin: cornerOf(bottom, map) };
}

/** For each row and column, the id in the top layer that has a tile there, or 0. */
export function topIds(layers: readonly Layer[], frame: Frame): number[][] {
  const { map } = frame;
  const ids = Array.from({ length: map.height }, () => new Array<number>(map.width).fill(0));
  for (const layer of layers) {
    forEachTile(layer, frame, (id, { x, y }) => {
      if (!isWithin(map, { x, y })) {
        failMap(
          layer.path,
          `its offset moves tile ${id} off the map, to x ${x}, y ${y}; move the layer back or hide it`,
        );
      }
      ids[y][x] = id;
    });
  }
  return ids;
}
