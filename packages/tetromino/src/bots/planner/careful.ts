// Plain survival, for games and stacks that leave no room to build an attack.
import type { Place } from '../../model/actions';
import { removeFullRows, withPiece } from '../../model/stack';
import { shapeOf } from '../../model/well';
import { enteringPiece } from '../../rules/entry';
import { listPlacements, type Outlook } from '../../search/placements';
import { bctsWeights, worthOf } from '../weighted';

/** How many of the placements that look best are tried with the next piece. */
const SHORTLIST = 8;

/** The best placement by the weights of `bcts`, together with the best for the next piece if that is shown. */
export function carefulPlacement(outlook: Outlook, places: readonly Place[], next: readonly string[]): Place {
  const shortlist = places
    .map((place) => ({ place, worth: worthOf(outlook, place, bctsWeights) }))
    .sort((a, b) => b.worth - a.worth)
    .slice(0, SHORTLIST);
  if (next.length === 0) return shortlist[0].place;
  for (const choice of shortlist) choice.worth += worthOfSequel(outlook, choice.place, next[0]);
  return shortlist.reduce((best, choice) => (choice.worth > best.worth ? choice : best)).place;
}

function worthOfSequel({ well, rows: before, piece, swap }: Outlook, place: Place, next: string): number {
  const placed = (place.hold && swap) || piece.shape;
  const rows = withPiece(well, before, shapeOf(well, placed).orientations[place.rotation], place.x, place.y);
  removeFullRows(well, rows);
  // A hold may have used the next piece up, but it has surely left the one that was in play.
  const following = enteringPiece(well, rows, place.hold && placed === next ? piece.shape : next);
  if (!following) return -Number.MAX_VALUE;
  const sequel: Outlook = { well, rows, piece: following, swap: null };
  return Math.max(...listPlacements(sequel).map((second) => worthOf(sequel, second, bctsWeights)));
}
