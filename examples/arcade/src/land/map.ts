import type { World } from 'stepcade/fantasy-land';

const STEPS = [
  ['north', 0, -1],
  ['south', 0, 1],
  ['west', -1, 0],
  ['east', 1, 0],
] as const;

function svg(tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** A world gives exits but no coordinates, so the floor is laid out by walking it. */
function layOut(world: World, from: number): Map<number, { x: number; y: number }> {
  const places = new Map([[from, { x: 0, y: 0 }]]);
  for (const [number, { x, y }] of places) {
    for (const [way, across, down] of STEPS) {
      const to = world.areas[number - 1][way];
      if (to && !places.has(to)) places.set(to, { x: x + 40 * across, y: y + 40 * down });
    }
  }
  return places;
}

/** Draws the floor that `here` is on, and marks the areas that a search `found`. */
export function floorMap(world: World, here: number, found: readonly number[]): SVGElement {
  const places = layOut(world, here);
  const paths = [...places].flatMap(([number, from]) =>
    STEPS.flatMap(([way]) => {
      const to = places.get(world.areas[number - 1][way] ?? 0);
      return to ? [svg('line', { x1: from.x, y1: from.y, x2: to.x, y2: to.y })] : [];
    }),
  );
  const areas = [...places].map(([number, { x, y }]) => {
    const { name, effect, up, down } = world.areas[number - 1];
    const marks = [effect && 'device', found.includes(number) && 'found', number === here && 'here'];
    return svg(
      'g',
      { class: marks.filter(Boolean).join(' '), transform: `translate(${x} ${y})` },
      svg('title', {}, name),
      svg('rect', { x: -13, y: -13, width: 26, height: 26, rx: effect ? 5 : 13 }),
      svg('text', { y: 4 }, String(number)),
      ...(up ? [svg('path', { d: 'M10 -11h10l-5 -8z' })] : []),
      ...(down ? [svg('path', { d: 'M10 11h10l-5 8z' })] : []),
    );
  });
  const xs = [...places.values()].map(({ x }) => x);
  const ys = [...places.values()].map(({ y }) => y);
  const [left, top] = [Math.min(...xs) - 22, Math.min(...ys) - 22];
  const viewBox = `${left} ${top} ${Math.max(...xs) + 22 - left} ${Math.max(...ys) + 22 - top}`;
  return svg('svg', { class: 'map', viewBox, role: 'img', 'aria-label': `Map of ${world.name}` }, ...paths, ...areas);
}
