// The game for a learner, placement by placement.
import type { BuiltInTask } from '@stepcade/core';
import type { Reader } from '@stepcade/core/internal';
import type { Playing, State } from './model/state';
import { reach } from './rules/step';

/** A block's number is its index here: empty, the colours, evil and magic. */
const BLOCKS = '.123456789EM';

function openPlacements({ config }: State): Reader<State> {
  const { width, height, pieceLength } = config;
  const cells = width * height;
  return {
    Numbers: Uint8Array,
    size: cells + 2 * pieceLength,
    actionCount: width * pieceLength,
    lens: (numbers, mask) => ({
      actionsFor: (index) => [{ type: 'place', column: Math.floor(index / pieceLength), turns: index % pieceLength }],
      write(state) {
        numbers.fill(0);
        mask.fill(0);
        for (const [x, stack] of state.stacks.entries()) {
          for (let level = 0; level < Math.min(stack.length, height); level++) {
            numbers[(height - 1 - level) * width + x] = BLOCKS.indexOf(stack[level]);
          }
        }
        if (!state.piece) return;
        const coming = state.piece.blocks + state.next;
        for (let at = 0; at < coming.length; at++) numbers[cells + at] = BLOCKS.indexOf(coming[at]);
        const [left, right] = reach(state as Playing);
        mask.fill(1, left * pieceLength, (right + 1) * pieceLength);
      },
    }),
  };
}

export const tasks: Record<'placements', BuiltInTask> = { placements: { open: openPlacements } };
