import type {
  ColumnsAction,
  ColumnsEvent,
  ColumnsOptions,
  ColumnsState,
  ColumnsView,
  WaveScoring,
} from 'stepcade/columns';
import type { Dice } from '../dice';
import type { Game } from './game';

export const waveScoring = (dice: Dice): WaveScoring =>
  dice.someOf({
    block: dice.int(20),
    extraBlock: dice.int(20),
    extraAbove: dice.int(6),
    chain: dice.int(50),
  });

function columnsOptions(dice: Dice): ColumnsOptions {
  const width = dice.pick([1, 3, 6, 6, 9, 14]);
  const pieceLength = dice.pick([2, 3, 3, 3, 5]);
  const blocks = (length: number, marks: string) => dice.list(length, () => dice.pick([...marks])).join('');
  return {
    width,
    pieceLength,
    ...dice.someOf({
      height: dice.between(4, 24),
      kinds: dice.between(1, 9),
      level: dice.between(1, 20),
      evilPerMille: dice.pick([0, 100, 400]),
      magicPerMille: dice.pick([0, 100, 400]),
      entryColumn: dice.int(width),
      minimum: dice.between(2, 4),
      blocksPerLevel: dice.between(5, 40),
      ticksPerRow: dice.list(3, () => dice.between(1, 30)),
      dropTicksPerRow: dice.between(1, 4),
      scoring: waveScoring(dice),
      board: dice.list(3, () => blocks(width, '1234E.')),
      queue: [blocks(pieceLength, '123E'), blocks(pieceLength, 'M')],
    }),
  };
}

export const columns: Game<ColumnsOptions, ColumnsState, ColumnsAction, ColumnsEvent, ColumnsView> = {
  name: 'columns',
  typePrefix: 'Columns',
  games: 60,
  length: 100,
  customOptions: { kinds: 4, evilPerMille: 100 },
  engine: (build) => build.columns.columns,
  bots: ({ columns: { demo, greedy, random } }) => ({ demo, greedy, random }),
  options: columnsOptions,
  stray: (dice) =>
    dice.pick<ColumnsAction>([
      { type: 'move', direction: dice.pick(['left', 'right']) },
      { type: 'rotate' },
      { type: 'drop' },
      { type: 'place', column: dice.between(-1, 8), turns: dice.int(4) },
      { type: 'tick' },
      { type: 'tick', n: dice.pick([5, 45, 600]) },
    ]),
};
