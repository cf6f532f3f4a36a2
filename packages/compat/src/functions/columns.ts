import type { CascadeOptions } from 'stepcade/columns';
import type { Dice } from '../dice';
import { waveScoring } from '../games/columns';
import { probe } from './probe';

function board(dice: Dice): number[][] {
  const width = dice.between(1, 12);
  const kinds = dice.between(2, 6);
  return dice.list(dice.between(1, 14), () => dice.list(width, () => dice.int(kinds + 1)));
}

const cascadeOptions = (dice: Dice): CascadeOptions =>
  dice.someOf<CascadeOptions>({
    match: dice.pick(['lines', 'groups', 'groups']),
    directions: dice.shuffle(['horizontal', 'vertical', 'diagonal'] as const).slice(dice.int(3)),
    minimum: dice.between(2, 5),
    inert: [dice.between(1, 4)],
    fragile: [dice.between(1, 4)],
    hiddenRows: dice.int(3),
    falls: true,
  });

export const columnsProbes = [
  probe({
    name: 'resolveCascade, clearOnce, settle and scoreWaves',
    runs: 500,
    input: (dice) => ({ board: board(dice), options: cascadeOptions(dice), scoring: waveScoring(dice) }),
    call({ columns }, { board, options, scoring }) {
      const cascade = columns.resolveCascade(board, options);
      return {
        resolveCascade: cascade,
        clearOnce: columns.clearOnce(board, options),
        settle: columns.settle(board),
        scoreWaves: columns.scoreWaves(cascade.waves, scoring),
      };
    },
  }),
];
