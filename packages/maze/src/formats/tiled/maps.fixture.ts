import { fromTiled } from '@stepcade/maze';

export const LEGEND = { 2: '.', 3: 'o', 4: 'P', 5: 'G' };
export const EMPTY = Array(36).fill(0);

/** A map of 6 by 6 tiles of 16 pixels, with an empty layer at the bottom. */
const mapOf = (layers, more = {}) => ({
  width: 6,
  height: 6,
  tilewidth: 16,
  tileheight: 16,
  layers: [{ data: EMPTY }, ...layers],
  ...more,
});
export const read = (layers, more = {}, legend = LEGEND) => fromTiled(mapOf(layers, more), legend);
export const tileset = (fields) => ({ tilesets: [{ firstgid: 1, tilewidth: 16, tileheight: 16, ...fields }] });
export const oneTile = (id, x, y) => EMPTY.with(6 * y + x, id);
export const base64 = (ids, compress = (bytes) => bytes) =>
  compress(Buffer.from(new Uint32Array(ids).buffer)).toString('base64');

export const tmxOf = (body, attributes = '') => `<?xml version="1.0"?>
<map orientation="orthogonal" width="6" height="6" tilewidth="16" tileheight="16" ${attributes}>${body}</map>`;
export const EMPTY_LAYER = `<layer><data encoding="csv">${EMPTY}</data></layer>`;
