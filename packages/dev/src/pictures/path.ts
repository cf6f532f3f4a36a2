// Draws a weighted map, and a path across it.
import { DARK, label, MARGIN, type Point, picture, square, WIDTH } from './svg';

export interface Route {
  readonly map: readonly string[];
  /** By the map's characters. */
  readonly costs: Readonly<Record<string, number>>;
  readonly path: { readonly tiles: readonly Point[]; readonly cost: number };
}

const CELL = 34;
const KEY_CELL = 18;
const LINE = 30;
const PATH_COLOUR = '#b3123f';
const GROUND: Readonly<Record<string, { readonly name: string; readonly colour: string }>> = {
  '.': { name: 'road', colour: '#efe6cf' },
  ',': { name: 'grass', colour: '#8fd68a' },
  '~': { name: 'water', colour: '#62b8ff' },
  '#': { name: 'wall', colour: '#4a4f80' },
};

function drawKey(costs: Route['costs'], y: number): string[] {
  const slot = (WIDTH - MARGIN) / Object.keys(GROUND).length;
  return Object.entries(GROUND).flatMap(([mark, { name, colour }], index) => {
    const x = MARGIN + index * slot;
    const text = costs[mark] > 0 ? `${name} ${costs[mark]}` : name;
    return [square({ x, y }, KEY_CELL, `fill="${colour}"`), label({ x: x + 48, y: y + KEY_CELL / 2 }, text)];
  });
}

export function drawRoute({ map, costs, path }: Route): string {
  const left = (WIDTH - map[0].length * CELL) / 2;
  const cornerOf = ({ x, y }: Point) => ({ x: left + x * CELL, y: LINE + y * CELL });
  const centres = path.tiles.map((tile) => cornerOf({ x: tile.x + 0.5, y: tile.y + 0.5 }));
  const points = centres.map(({ x, y }) => `${x},${y}`).join(' ');
  const drawEnd = ({ x, y }: Point, name: string) =>
    `<circle cx="${x}" cy="${y}" r="12" fill="${DARK}"/>${label({ x, y }, name)}`;
  const bottom = LINE + map.length * CELL;

  return picture('The cheapest path over weighted ground', bottom + LINE + MARGIN, [
    label({ x: WIDTH / 2, y: LINE / 2 }, `A to B: ${path.tiles.length - 1} moves, cost ${path.cost}`),
    ...map.flatMap((row, y) =>
      [...row].map((mark, x) => square(cornerOf({ x, y }), CELL, `fill="${GROUND[mark].colour}"`)),
    ),
    `<polyline points="${points}" fill="none" stroke="${PATH_COLOUR}" stroke-width="5" stroke-linejoin="round"/>`,
    drawEnd(centres[0], 'A'),
    drawEnd(centres[centres.length - 1], 'B'),
    ...drawKey(costs, bottom + MARGIN),
  ]);
}
