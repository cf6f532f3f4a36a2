import { parseJson } from '@stepcade/core/internal';
import type { Layout } from '../../model/layout';
import { openerOf, type TiledOptions } from './files';
import { layoutOf } from './layout';
import { readLegend, type TiledLegend } from './legend';
import { failMap, readMap } from './map';

/**
 * Reads a maze from a map that the [Tiled](https://www.mapeditor.org) editor saved as JSON. For TMX, use
 * {@link maze/tmx!fromTmx | fromTmx}.
 *
 * Of the visible tile layers, the top one that has a tile counts. An actor starts on a tile that the legend reads as
 * one, or at an object whose name or class is `eater` or `monster`.
 * [Maze layouts](../../../../../docs/layouts.md#tiled-maps) covers objects, hidden layers and external tilesets.
 *
 * @param map - The JSON, as text or parsed. The map must be orthogonal, and its tiles span at most 256 by 256. Layers
 * may be CSV, or Base64 that is plain or compressed by zlib or gzip.
 * @param legend - What the tile ids mean. Any starts in it replace those in the map.
 * @param options - `files` reads the external tilesets and templates that the map needs.
 * @returns A frozen layout, for {@link MazeOptions.layout} or for pathfinding.
 * @throws `invalid-json`, if the text is not JSON; `invalid-file`, with the path of what is damaged or not supported;
 * `invalid-argument`, if the legend is malformed; `too-large`, past the limits.
 *
 * @example
 * ```ts
 * import { fromTiled } from 'stepcade/maze';
 *
 * const layers = [{ data: [1, 0, 2, 1] }, { objects: [{ name: 'eater', x: 24, y: 8, point: true }] }];
 * const layout = fromTiled({ width: 4, height: 1, tilewidth: 16, tileheight: 16, layers }, { 2: '.' });
 * console.log(layout.tiles, layout.eater); // => [ '# .#' ] { x: 1, y: 0 }
 * ```
 *
 * @category Layouts
 */
export function fromTiled(map: unknown, legend: TiledLegend, options?: TiledOptions): Layout {
  const checkedLegend = readLegend(legend);
  if (typeof map === 'string' && map.trimStart().startsWith('<')) {
    failMap('', 'this is XML, not JSON; read it with fromTmx, from stepcade/maze/tmx');
  }
  return layoutOf(readMap(typeof map === 'string' ? parseJson(map) : map), checkedLegend, openerOf(options));
}
