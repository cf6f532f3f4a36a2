import { openStream, type Random } from '@stepcade/core';
import type { State, Table } from '../model/state';
import type { Well } from '../model/well';

/** Opening the stream costs more than a draw, so this many pieces are drawn beyond the preview. */
const DRAWN_AHEAD = 8;

/** Nothing else reads this stream, so a game's pieces are the same whatever the player does. */
export function refill(well: Well, { key, table }: State): void {
  const { previews, randomiser } = well.rules;
  // A piece of `nes` depends on the last, which must still be in the queue.
  if (table.queue.length > Math.max(previews, randomiser === 'nes' ? 1 : 0)) return;
  const random = openStream(key, 'pieces', table.drawn);
  while (table.queue.length < previews + DRAWN_AHEAD) table.queue += deal(well, table.queue.at(-1), random);
  table.drawn = random.position;
}

/** The letters that follow `last`: one, or a whole bag. */
export function deal({ rules, shapes }: Well, last: string | undefined, random: Random): string {
  if (rules.randomiser === 'uniform') return random.pick(shapes).letter;
  if (rules.randomiser === 'nes') return rerolled(last, random);
  let bag = '';
  for (const { letter } of random.shuffle(shapes)) bag += letter;
  return bag;
}

export const NES_ORDER = 'TJZOSLI';
const NES_NUMBERS: Readonly<Record<string, number>> = { T: 2, J: 7, Z: 8, O: 10, S: 11, L: 14, I: 18 };

/** Draws one of eight. The eighth, or a repeat, is drawn once more, and that stands. */
function rerolled(last: string | undefined, random: Random): string {
  const first = NES_ORDER[random.int(8)];
  if (first !== undefined && first !== last) return first;
  return NES_ORDER[(random.int(8) + (last ? NES_NUMBERS[last] : 0)) % 7];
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
