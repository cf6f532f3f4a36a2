import type { TiledLegend } from 'stepcade/maze';
import type { Dice } from '../dice';

const TILE_PIXELS = 16;
const FLIPPED = 0x80000000;
const LEGEND: TiledLegend = { 2: '.', 3: 'o', 4: '-', 5: 'G' };

function tileLayer(dice: Dice, tiles: number) {
  const ids = dice.list(tiles, () => dice.pick([0, 0, 0, 1, 2, 2, FLIPPED + 2, 3, 4, 5]));
  if (dice.oneIn(2)) return { data: ids };
  const bytes = Buffer.alloc(4 * tiles);
  for (const [index, id] of ids.entries()) bytes.writeUInt32LE(id, 4 * index);
  return { encoding: 'base64', data: bytes.toString('base64') };
}

export function tiledMap(dice: Dice): { readonly map: unknown; readonly legend: TiledLegend } {
  const width = dice.between(2, 9);
  const height = dice.between(2, 9);
  const layer = () => tileLayer(dice, width * height);
  const actor = (name: string) => ({ name, x: dice.int(width * TILE_PIXELS), y: dice.int(height * TILE_PIXELS) });
  const group = { visible: dice.oneIn(2), layers: [layer()] };
  const actors = { objects: [actor('eater'), actor('Monster')] };
  const map = { width, height, tilewidth: TILE_PIXELS, tileheight: TILE_PIXELS, layers: [layer(), group, actors] };
  return {
    map: dice.oneIn(2) ? map : JSON.stringify(map),
    legend: { ...LEGEND, ...dice.someOf({ eater: { x: 0, y: 0 } }) },
  };
}
