import { driver } from '@stepcade/harness';
import { versus } from '@stepcade/tetromino/versus';
import { KEYS } from '../play.fixture';

/** A match under test. */
export const match = driver(versus);

/** Solo keys as one seat's inputs. */
export const keys = (player, text) => [...text].map((key) => ({ type: 'input', player, input: KEYS[key] }));

/** With {@link primed}, clears a row. */
export const clear = (player) => keys(player, '!');

/** With {@link primed}, locks a piece at the left wall, where it clears nothing. */
export const lock = (player) => keys(player, '<<<!');

/**
 * A match of I pieces over a shaft that a flat one fits. So each drop clears a row, and a seat's clears in a row send
 * the rows in `attacks`.
 */
export function primed(attacks, { well, ...options } = {}, seed = 0) {
  const attack = {
    clears: [0],
    spins: [0],
    miniSpins: [0],
    backToBack: 0,
    combos: attacks,
    perfectClear: 0,
    perfectClearAdds: true,
  };
  const board = Array(6).fill('###....###');
  return match({ well: { board, queue: 'I'.repeat(20), ...well }, attack, ...options }, seed);
}

/** The column of each garbage row's hole in a seat's well, from the row that rose first. */
export function holesOf({ view }, seat) {
  const { above, board } = view.sides[seat].well;
  return [...above, ...board].filter((row) => /^#*\.#*$/.test(row)).map((row) => row.indexOf('.'));
}
