import { validate } from '@stepcade/core';
import {
  flag,
  integer,
  invariant,
  keySchema,
  list,
  object,
  positionSchema,
  stateReader,
  total,
} from '@stepcade/core/internal';
import * as v from 'valibot';
import { LONGEST_SIDE } from '../cascade/grid';
import { ticksPerRow } from '../rules/gravity';
import { isPiece } from '../rules/pieces';
import { parseConfig } from './options';
import { tallest } from './stacks';
import { copyState, ID, type Playing, restingY, type State } from './state';

const coordinate = integer(0, LONGEST_SIDE - 1);

const stateSchema = object({
  engine: v.literal(ID),
  format: v.literal(1),
  config: v.unknown(),
  key: keySchema,
  drawn: positionSchema,
  queued: total(),
  stacks: list(v.pipe(v.string('text'), v.regex(/^[1-9E]{0,300}$/, 'blocks, each 1 to 9 or E')), 1, LONGEST_SIDE),
  piece: v.nullable(
    object({ blocks: v.string('text'), x: coordinate, y: coordinate, fall: total(), dropping: flag() }),
  ),
  next: v.string('text'),
  score: total(),
  removed: total(),
});

export const parseState = stateReader(ID, [], (input): State => {
  const saved = validate(stateSchema, input, 'invalid-state');
  const state = copyState<State>({ ...saved, config: parseConfig(saved.config ?? null) });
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
  return state;
});
