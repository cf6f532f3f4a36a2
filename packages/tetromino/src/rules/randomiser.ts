import { openStream } from '@stepcade/core';
import type { State, Table } from '../model/state';
import type { Well } from '../model/well';

/** Opening the stream costs more than a draw, so this many pieces are drawn beyond the preview. */
const DRAWN_AHEAD = 8;

/** Nothing else reads this stream, so a game's pieces are the same whatever the player does. */
export function refill({ rules, shapes }: Well, { key, table }: State): void {
  const random = openStream(key, 'pieces', table.drawn);
  while (table.queue.length < rules.previews + DRAWN_AHEAD) {
    if (rules.randomiser === 'uniform') table.queue += random.pick(shapes).letter;
    else for (const shape of random.shuffle(shapes)) table.queue += shape.letter;
  }
  table.drawn = random.position;
}

/** Where the stream stands after so many bags. Shuffling one takes a word for each shape but the last. */
export const positionAfter = ({ shapes }: Well, bags: number): number => bags * (shapes.length - 1);

/** The unseen letters of the bag that the last seen piece came from, in the order of the shapes. */
export function restOfBag(well: Well, { queue, drawn, showNext }: Table): string[] {
  const { rules, shapes } = well;
  if (rules.randomiser !== 'bag') return [];
  const shown = showNext ? rules.previews : 0;
  const unseen = queue.length - shown;
  // Whole bags are added at the end of the queue. More unseen pieces than they hold are a puzzle's, and no bag's.
  if (drawn < positionAfter(well, Math.ceil(unseen / shapes.length))) return [];
  const rest = queue.slice(shown, shown + (unseen % shapes.length));
  const letters: string[] = [];
  for (const { letter } of shapes) if (rest.includes(letter)) letters.push(letter);
  return letters;
}
