// Lays tile layers over each other, each where its offset puts it.
import { tooLarge } from '@stepcade/core/internal';
import type { Tile } from '../../model/layout';
import { checkSize } from '../marks';
import { idsOf } from './layer-data';
import { failMap, type Layer, type Point, type TiledMap } from './map';

/** The part of the map's plane that becomes the layout. */
export interface Frame {
  readonly map: TiledMap;
  /** Its top left corner. */
  readonly origin: Point;
  /** In tiles. */
  readonly width: number;
  readonly height: number;
}

export const isTileLayer = (layer: Layer): boolean => layer.data !== undefined || layer.chunks !== undefined;

export const tileAt = ({ map, origin }: Frame, { x, y }: Point): Tile => ({
  x: Math.floor((x - origin.x) / map.tilewidth),
  y: Math.floor((y - origin.y) / map.tileheight),
});

export const isWithin = ({ width, height }: Frame, { x, y }: Tile): boolean =>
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

/** Room for the largest maze, wherever it lies across chunks of any usual size. */
const MOST_IN_CHUNKS = 512 * 512;

/** The rectangles that a layer's tiles are stored in. A finite map has one. */
function chunksOf(layer: Layer, { infinite, width, height }: TiledMap) {
  const { chunks, data, path } = layer;
  if (!chunks) {
    const isBlank = infinite && String(data).trim() === '';
    if (!isBlank) checkSize(width, height);
    return isBlank ? [] : [{ x: 0, y: 0, width, height, data, path: `${path}.data` }];
  }
  if (chunks.reduce((sum, chunk) => sum + chunk.width * chunk.height, 0) > MOST_IN_CHUNKS) {
    tooLarge(`The chunks of ${path} cover more than the limit of ${MOST_IN_CHUNKS} tiles`, path);
  }
  return chunks.map((chunk, index) => ({ ...chunk, path: `${path}.chunks[${index}].data` }));
}

/** Visits each tile of a layer that is not empty, with the place that it has in the frame. */
export function forEachTile(layer: Layer, frame: Frame, visit: (id: number, tile: Tile) => void): void {
  const shift = shiftOf(layer, frame);
  for (const { x, y, width, height, data, path } of chunksOf(layer, frame.map)) {
    idsOf(layer, data, width * height, path).forEach((id, at) => {
      if (id !== 0) visit(id, { x: x + (at % width) + shift.x, y: y + Math.floor(at / width) + shift.y });
    });
  }
}

/** The map's own bounds, unless the bottom layer has been moved out of them: then the maze has moved as a whole. */
export function frameOf(map: TiledMap, shown: readonly Layer[]): Frame {
  const bounds = { map, origin: { x: 0, y: 0 }, width: map.width, height: map.height };
  if (map.infinite) return cropped(bounds, shown);
  let fits = true;
  forEachTile(shown[0], bounds, (_id, tile) => {
    fits &&= isWithin(bounds, tile);
  });
  return fits ? bounds : { ...bounds, origin: cornerOf(shown[0], map) };
}

/** The least frame that holds all the tiles. */
function cropped(plane: Frame, layers: readonly Layer[]): Frame {
  const { map } = plane;
  const least = { x: Infinity, y: Infinity };
  const most = { x: -Infinity, y: -Infinity };
  for (const layer of layers) {
    forEachTile(layer, plane, (_id, { x, y }) => {
      least.x = Math.min(least.x, x);
      least.y = Math.min(least.y, y);
      most.x = Math.max(most.x, x);
      most.y = Math.max(most.y, y);
    });
    checkSize(most.x - least.x + 1, most.y - least.y + 1);
  }
  if (least.x === Infinity) failMap('layers', 'the map is infinite, and has no visible tile');
  const origin = { x: least.x * map.tilewidth, y: least.y * map.tileheight };
  return { map, origin, width: most.x - least.x + 1, height: most.y - least.y + 1 };
}

/** For each row and column, the id in the top layer that has a tile there, or 0. */
export function topIds(layers: readonly Layer[], frame: Frame): number[][] {
  const ids = Array.from({ length: frame.height }, () => new Array<number>(frame.width).fill(0));
  for (const layer of layers) {
    forEachTile(layer, frame, (id, { x, y }) => {
      if (!isWithin(frame, { x, y })) {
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
