/**
 * TMX, the XML in which Tiled saves maps. It is apart from the engine so that only its users load an XML parser.
 *
 * @module maze/tmx
 */
import type { Layout } from '../model/layout';
import { layoutOf } from './tiled/layout';
import { readLegend, type TiledLegend } from './tiled/legend';
import { readMap } from './tiled/map';
import { tmxToJson } from './tiled/tmx-to-json';
import { parseXml } from './tiled/xml';

/**
 * Reads a map that [Tiled](https://www.mapeditor.org) saved as TMX, by the rules of `fromTiled`: a map that is saved
 * both ways gives one layout. Layers may be XML, CSV, or Base64 that is plain or compressed by zlib or gzip. No other
 * file is opened.
 *
 * @param text - The file's text. The map must be orthogonal, finite, and at most 256 by 256 tiles.
 * @param legend - What the tile ids mean. Any starts in it take the place of those in the map.
 * @returns A frozen layout, for the option `layout` or for pathfinding.
 * @throws `invalid-file` with the line of bad XML or the path of what is damaged or not supported, `invalid-argument`
 * with the entry of a legend that makes no sense, or `too-large`.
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
 * console.log(layout.tiles, layout.eater); // [ '# .#' ] { x: 1, y: 0 }
 * ```
 */
export function fromTmx(text: string, legend: TiledLegend): Layout {
  const checkedLegend = readLegend(legend);
  return layoutOf(readMap(tmxToJson(parseXml(text))), checkedLegend);
}
