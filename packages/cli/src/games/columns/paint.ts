import type { ColumnsView } from '@stepcade/columns';
import { beside, type Colours, HUES, put, walled } from '../../terminal/paint';

/** Each kind has a look of its own, so that the game can be played without colours. */
const GEMS = ['()', '[]', '<>', '{}', '/\\', '==', '$$', '%%', '++'];

export function paint(view: ColumnsView, colours: Colours): string[] {
  const block = (mark: string) => {
    if (mark === '.') return colours.dim(' .');
    if (mark === 'E' || mark === 'M') return colours.bold(mark === 'E' ? 'XX' : colours.inverse('**'));
    return colours.black(colours[HUES[+mark - 1]](GEMS[+mark - 1]));
  };
  const blocks = [...(view.piece?.blocks ?? view.next ?? '...')];
  const sky = blocks.length - 1;
  const grid = [
    ...blocks.slice(1).map(() => Array<string>(view.width).fill('  ')),
    ...view.board.map((row) => [...row].map(block)),
  ];
  if (view.piece)
    for (const [below, mark] of blocks.entries()) put(grid, view.piece.x, view.piece.y + below, block(mark));
  const figures = [`Score   ${view.score}`, `Level   ${view.level}`, `Removed ${view.removed}`];
  return beside(walled(grid, colours), [...figures, '', 'Next', ...[...(view.next ?? '')].map(block)], sky);
}
