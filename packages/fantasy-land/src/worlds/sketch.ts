import { deepFreeze } from '@stepcade/core/kit';
import { type Area, type Direction, EFFECTS, OPPOSITE, type World } from '../model/world';

export type DraftArea = { -readonly [Key in keyof Area]: Area[Key] };

export function join(areas: DraftArea[], from: number, way: Direction, to: number): void {
  areas[from - 1][way] = to;
  areas[to - 1][OPPOSITE[way]] = from;
}

/**
 * Makes a world from a drawing, in which `-` and `|` join numbered areas four columns or two lines apart.
 * `stairs` lead up from their first area and back, and `slides` only down. A name may end in `: effect`.
 */
export function sketchedWorld(
  name: string,
  drawing: string,
  stairs: number[][],
  slides: number[][],
  names: string,
): World {
  const areas = names
    .trim()
    .split(/\s*[;\n]\s*/)
    .map((entry): DraftArea => {
      const [place, effect] = entry.split(': ');
      return effect ? { name: place, effect: (EFFECTS as readonly unknown[]).indexOf(effect) } : { name: place };
    });
  const lines = drawing.split('\n');
  const numberAt = (line: number, column: number) => Number.parseInt(lines[line].slice(column), 10);
  lines.forEach((line, at) => {
    for (const { 0: digits, index: column } of line.matchAll(/\d+/g)) {
      if (line[column + 3] === '-') join(areas, +digits, 'east', numberAt(at, column + 4));
      if (lines[at + 1]?.[column] === '|') join(areas, +digits, 'south', numberAt(at + 2, column));
    }
  });
  for (const [foot, head] of stairs) join(areas, foot, 'up', head);
  for (const [top, bottom] of slides) areas[top - 1].down = bottom;
  return deepFreeze({ name, areas });
}
