import type { Random } from '@stepcade/core';
import { requireView } from '@stepcade/core/internal';
import { imagine as imagineWell, withSomeQueue } from '../../model/imagine';
import { copyPiece, type Table } from '../../model/state';
import { makeWell, type Well } from '../../model/well';
import { positionAfter } from '../../rules/randomiser';
import { bySeat, SEATS, type Seat } from './seats';
import type { Side } from './state';
import type { SideView, VersusView } from './view';

/** A match with this view. The coming pieces, which are still the same for both seats, and the holes are drawn afresh. */
export function imagine(view: VersusView, random: Random) {
  requireView(view, 'sides');
  const { ticks } = view;
  const well = withSomeQueue(view.config.well, makeWell(view.sides['1'].well));
  const config = well === view.config.well ? view.config : { ...view.config, well };
  const queues = imagineQueues(view.sides, random);
  const sides = bySeat((seat): Side => {
    const { well, waiting, sending, sent, pieces } = view.sides[seat];
    const { table, piece } = imagineWell(well, random);
    return {
      table: { ...table, ...queues?.[seat] },
      piece: piece && copyPiece(piece),
      waiting: waiting.map((garbage) => ({ rows: garbage.rows, due: ticks + garbage.ticks, hole: null })),
      sending: [...sending],
      sent,
      pieces,
      holesDrawn: 0,
    };
  });
  return { config, ticks, sides, winners: view.over ? [...view.winners] : null };
}

// Both seats draw from one sequence of pieces, so the preview of the seat that is ahead tells of the other's future.

/** The lead, in pieces, past which what one seat sees lies beyond any search of the other's moves. */
const LONGEST_LEAD = 500;

/** The pieces to come, from the next of the seat that is behind. Those that nobody has seen are missing. */
type Sequence = (string | undefined)[];

/**
 * One sequence that fits both previews and both bags, as each seat's queue. Null if the wells must be imagined apart:
 * when one is out or far ahead, or a puzzle's queue ends or hides where the bags begin.
 */
export function imagineQueues(
  sides: Readonly<Record<Seat, SideView>>,
  random: Random,
): Record<Seat, Pick<Table, 'queue' | 'drawn'>> | null {
  const well = makeWell(sides['1'].well);
  const bagSize = well.rules.randomiser === 'bag' ? well.shapes.length : 1;
  const lead = dealtTo(sides['1']) - dealtTo(sides['2']);
  const starts = { '1': Math.max(0, lead), '2': Math.max(0, -lead) };
  const seen = bySeat((seat) => starts[seat] + sides[seat].well.next.length);
  const ends = bySeat((seat) => seen[seat] + sides[seat].well.bag.length);
  const isOut = SEATS.some((seat) => sides[seat].well.over);
  const hasEnd = sides['1'].well.config.queueOnly;
  if (isOut || hasEnd || Math.abs(lead) > LONGEST_LEAD || (ends['1'] - ends['2']) % bagSize !== 0) return null;

  const sequence: Sequence = [];
  for (const seat of SEATS) {
    for (const [at, letter] of sides[seat].well.next.entries()) sequence[starts[seat] + at] = letter;
  }
  // The seat that sees further knows more about a bag that both are in.
  for (const seat of seen['1'] > seen['2'] ? SEATS : [...SEATS].reverse()) {
    deal(sequence, seen[seat], ends[seat], sides[seat].well.bag, random);
  }
  const needed = Math.max(ends['1'], ends['2'], Math.abs(lead) + well.rules.previews);
  for (let at = Math.min(ends['1'], ends['2']); at < needed; at += bagSize) {
    deal(sequence, at, at + bagSize, lettersOf(well), random);
  }
  const drawn = positionAfter(well, Math.ceil(sequence.length / bagSize));
  return bySeat((seat) => ({ queue: sequence.slice(starts[seat]).join(''), drawn }));
}

/** How many pieces have left a seat's queue. One that a puzzle put in the hold counts for both seats alike. */
const dealtTo = ({ well, pieces }: SideView) => pieces + (well.piece ? 1 : 0) + (well.hold === null ? 0 : 1);

const lettersOf = ({ shapes }: Well) => shapes.map(({ letter }) => letter);

/** Fills the gaps in a stretch of the sequence with those letters of a bag that the stretch lacks. */
function deal(sequence: Sequence, from: number, to: number, bag: readonly string[], random: Random): void {
  const known = sequence.slice(from, to);
  const letters = random.shuffle(bag.filter((letter) => !known.includes(letter)));
  for (let at = from; at < to; at++) sequence[at] ??= letters.pop();
}
