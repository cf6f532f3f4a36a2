// Makes a layout of a map's tiles and markers.
import { isSolid, type Layout, MOST_MONSTERS, type Tile, trustedLayout } from '../../model/layout';
import { checkMonsterCount, FLOOR, groundOf, type Role, roleOf } from '../marks';
import type { Open } from './files';
import type { Legend } from './legend';
import { failMap, type TiledMap } from './map';
import { type Marker, objectMarkers } from './objects';
import { type Frame, forEachTile, frameOf, isTileLayer, topIds } from './tile-layers';
import { tilesetsOf } from './tilesets';

const inReadingOrder = (a: Tile, b: Tile) => a.y - b.y || a.x - b.x;

const nameOf = ({ x, y }: Tile) => `x ${x}, y ${y}`;

export function layoutOf(map: TiledMap, legend: Legend, open: Open): Layout {
  const shown = map.layers.filter((layer) => isTileLayer(layer) && layer.visible);
  if (shown.length === 0) failMap('layers', 'there is no visible tile layer');
  const frame = frameOf(map, shown);
  const marks = topIds(shown, frame).map((row) => row.map((id) => legend.marks.get(id) ?? (id === 0 ? FLOOR : '#')));
  const tilesets = tilesetsOf(map, open);
  const objects = objectMarkers(frame, legend, tilesets, open);

  const ground = marks.map((row) => row.map(groundOf));
  for (const { mark, tile } of objects) if (mark !== undefined) ground[tile.y][tile.x] = groundOf(mark);

  // A tile object on a tile that says the same is one actor, marked twice.
  const isNew = ({ mark, role, tile }: Marker) => mark === undefined || roleOf(marks[tile.y][tile.x]) !== role;
  const markers = [...tileMarkers(marks, legend), ...objects.filter(isNew)];
  const startsOf = (role: Role) =>
    legend.starts[role] ?? actorsOf(role, markers, frame, legend).map((marker) => startOn(ground, marker));
  const [eater = null] = startsOf('eater');
  const monsters = [...startsOf('monster')].sort(inReadingOrder);
  // A map with no actor is one for pathfinding, and the engine will say so. In any other, a missing one would go unseen.
  if (eater || monsters.length > 0) tilesets.requireClasses();
  const tiles = ground.map((row) => row.join(''));
  return trustedLayout({ width: frame.width, height: frame.height, tiles, eater, monsters });
}

function tileMarkers(marks: readonly (readonly string[])[], legend: Legend): Marker[] {
  const markers: Marker[] = [];
  for (const [y, row] of marks.entries()) {
    for (const [x, mark] of row.entries()) {
      const role = roleOf(mark);
      const tile = { x, y };
      if (role && !legend.starts[role]) markers.push({ role, tile, visible: true, path: nameOf(tile) });
    }
  }
  const [first, second] = markers.filter(({ role }) => role === 'eater');
  if (second) failMap(second.path, `a second eater, after the one at ${first.path}`);
  return markers;
}

/**
 * What is hidden may be markers that the author put out of sight, or an earlier draft. So a hidden eater gives way to
 * one that is shown, and hidden tile layers are searched only for a role that nothing else marks.
 */
function actorsOf(role: Role, markers: readonly Marker[], frame: Frame, legend: Legend): Marker[] {
  const marked = markers.filter((marker) => marker.role === role);
  const actors = marked.length > 0 ? marked : hiddenTileMarkers(role, frame, legend);
  if (role === 'monster') {
    checkMonsterCount(actors.length);
    return actors;
  }
  const shown = actors.filter(({ visible }) => visible);
  const eaters = shown.length > 0 ? shown : actors;
  if (eaters.length > 1) {
    const [first, second] = eaters.map(({ tile }) => nameOf(tile));
    failMap('layers', `there is a second eater at ${second}, after the one at ${first}`);
  }
  return eaters;
}

/** Each tile counts once, however many layers mark it. */
function hiddenTileMarkers(role: Role, frame: Frame, legend: Legend): Marker[] {
  const ids = new Set([...legend.marks].filter(([, mark]) => roleOf(mark) === role).map(([id]) => id));
  if (ids.size === 0) return [];
  const byTile = new Map<string, Marker>();
  for (const layer of frame.map.layers.filter((each) => isTileLayer(each) && !each.visible)) {
    forEachTile(layer, frame, (id, tile) => {
      if (ids.has(id)) byTile.set(nameOf(tile), { role, tile, visible: false, path: layer.path });
    });
    if (byTile.size > MOST_MONSTERS) break; // already too many for either role
  }
  return [...byTile.values()];
}

function startOn(ground: readonly (readonly string[])[], { role, tile, path }: Marker): Tile {
  const under = ground[tile.y]?.[tile.x] ?? '_';
  if (isSolid(under) || under === '-') {
    failMap(path, `the ${role} at ${nameOf(tile)} is not on open ground; tiles that the legend leaves out are walls`);
  }
  return tile;
}
