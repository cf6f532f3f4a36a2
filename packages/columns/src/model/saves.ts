import { flag, integer, list, object, safeInteger } from '@stepcade/core/internal';
import { type Header, invariant } from '@stepcade/core/kit';
import * as v from 'valibot';
import { LONGEST_SIDE } from '../cascade/grid';
import { isPiece } from '../rules/entry';
import { ticksPerRow } from '../rules/gravity';
import { tallest } from './stacks';
import { type Playing, restingY, type State } from './state';

const coordinate = integer(0, LONGEST_SIDE - 1);

export const stateSchema: v.GenericSchema<unknown, Omit<State, keyof Header<unknown>>> = object({
  drawn: safeInteger(),
  queued: safeInteger(),
  stacks: list(
    v.pipe(v.string('expected text'), v.regex(/^[1-9E]{0,300}$/, 'expected blocks, each 1 to 9 or E')),
    1,
    LONGEST_SIDE,
  ),
  piece: v.nullable(
    object({ blocks: v.string('expected text'), x: coordinate, y: coordinate, fall: safeInteger(), dropping: flag() }),
  ),
  next: v.string('expected text'),
  score: safeInteger(),
  removed: safeInteger(),
});

export function checkState(state: State): void {
  const { config, stacks, piece } = state;
  invariant(stacks.length === config.width, 'stacks', `expected ${config.width} columns`);
  invariant(tallest(stacks) < config.height + (piece ? 1 : config.pieceLength), 'stacks', 'a column is too tall');
  invariant(state.queued <= config.queue.length, 'queued', 'it is past the end of the queue');
  invariant(isPiece(state.next, config.pieceLength), 'next', 'it is not a piece');
  if (piece) {
    invariant(isPiece(piece.blocks, config.pieceLength), 'piece.blocks', 'it is not a piece');
    invariant(
      piece.x < config.width && piece.y <= restingY(state, piece.x),
      'piece',
      'it is inside a wall or the stack',
    );
    invariant(!piece.dropping || piece.y < restingY(state, piece.x), 'piece.dropping', 'it has touched down');
    invariant(piece.fall < ticksPerRow(state as Playing), 'piece.fall', 'it is more than a row');
  }
}
