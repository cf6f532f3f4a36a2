import { fromTiled, parseMaze } from '@stepcade/maze';
import { fromTmx } from '@stepcade/maze/tmx';

/** The tile ids 1, 2, 2, 0, 3 and 2, as zlib packs them. */
const PACKED = 'eJxjZGBgYIJiEGCGsgEAmAAL';

const TMX = `<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8">
  <tileset firstgid="1"><tile id="3" type="monster"/></tileset>
  <layer width="3" height="2"><data encoding="base64" compression="zlib">${PACKED}</data></layer>
  <objectgroup><object gid="4" x="16" y="16" width="8" height="8"/></objectgroup>
</map>`;

const TILED = {
  width: 3,
  height: 2,
  tilewidth: 8,
  tileheight: 8,
  layers: [{ data: [1, 2, 2, 0, 3, 2] }, { objects: [{ name: 'monster', x: 12, y: 4, point: true }] }],
};

const IDS = { 1: 'P', 2: '.', 3: 'o' };

/** The mazes that users' files stand for. */
export const layouts = () => [
  fromTmx(TMX, IDS),
  fromTiled(TILED, IDS),
  parseMaze('█C·🍒\n█ x█', { '█': '#', C: 'P', '·': '.', '🍒': 'o', x: 'G' }),
  parseMaze('1 2 2\n0 3 2', { 0: '#', ...IDS }),
  parseMaze('int m[2][3] = {\n{1, 2, 0x2}, // top\n{0, 3, 2}};', { 0: '#', ...IDS }),
];
