/**
 * Reads mazes from TMX, the XML format of the Tiled map editor.
 *
 * Its one function is {@link fromTmx}.
 *
 * @example
 * ```ts
 * import { maze } from 'stepcade/maze';
 * import { fromTmx } from 'stepcade/maze/tmx';
 *
 * const text = `
 *   <map orientation="orthogonal" width="5" height="1" tilewidth="16" tileheight="16">
 *     <layer><data encoding="csv">1,2,3,3,1</data></layer>
 *   </map>`;
 * const state = maze.init(1, { layout: fromTmx(text, { 2: 'P', 3: '.' }) });
 * console.log(maze.view(state).candiesLeft); // => 2
 * ```
 *
 * @categoryDescription Layouts
 * From a TMX file to a maze.
 *
 * @module maze/tmx
 */
import type { Layout } from '../model/layout';
import { openerOf, type TiledOptions } from './tiled/files';
import { layoutOf } from './tiled/layout';
import { readLegend, type TiledLegend } from './tiled/legend';
import { readMap } from './tiled/map';
import { tmxToJson } from './tiled/tmx-to-json';
import { parseXml } from './tiled/xml';

/**
 * Reads a maze from a map that the [Tiled](https://www.mapeditor.org) editor saved as TMX.
 *
 * It gives the same layout as {@link maze!fromTiled | fromTiled} does for the map's JSON.
 * [Maze layouts](../../../../docs/layouts.md#tiled-maps) covers objects, hidden layers and external tilesets.
 *
 * @param text - The file's text. The map must be orthogonal, and its tiles span at most 256 by 256. Layers may be XML,
 * CSV, or Base64 that is plain or compressed by zlib or gzip.
 * @param legend - What the tile ids mean. Any starts in it replace those in the map.
 * @param options - `files` reads the external tilesets and templates that the map needs.
 * @returns A frozen layout, for the engine's `layout` option or for pathfinding.
 * @throws `invalid-file`, with the line of bad XML or the path of what is damaged or not supported; `invalid-argument`,
 * if `text` is not a string or the legend is malformed; `too-large`, past the limits.
 *
 * @example
 * ```ts
 * import { fromTmx } from 'stepcade/maze/tmx';
 *
 * const text = `
 *   <map orientation="orthogonal" width="4" height="1" tilewidth="16" tileheight="16">
 *     <layer><data encoding="csv">1,0,2,1</data></layer>
 *     <objectgroup><object name="eater" x="16" y="0" width="16" height="16"/></objectgroup>
 *   </map>`;
 * const layout = fromTmx(text, { 2: '.' });
 * console.log(layout.tiles, layout.eater); // => [ '# .#' ] { x: 1, y: 0 }
 * ```
 *
 * @category Layouts
 */
export function fromTmx(text: string, legend: TiledLegend, options?: TiledOptions): Layout {
  const checkedLegend = readLegend(legend);
  return layoutOf(readMap(tmxToJson(parseXml(text))), checkedLegend, openerOf(options));
}
