import { clockText } from '@stepcade/core/internal';
import type { Seat, SideView, VersusView } from '@stepcade/tetromino/versus';
import stringWidth from 'string-width';
import { beside, type Colours } from '../../terminal/paint';
import { paintPiece, paintWell } from '../tetromino/paint';

/** With the usual wells, this leaves room in 80 columns for the notes. */
const CAPTION_WIDTH = 9;

export function paint(view: VersusView, colours: Colours): string[] {
  const [left, right] = (['1', '2'] as const).map((seat) => withMeter(view.sides[seat], colours));
  const width = stringWidth(left[0]) + 2 + CAPTION_WIDTH;
  const withCaptions = beside(left, [...captionsOf(view, '1', colours), '', clockText(view.ticks)]);
  const padded = withCaptions.map((line) => line + ' '.repeat(Math.max(0, width - stringWidth(line))));
  return beside(beside(padded, right), captionsOf(view, '2', colours));
}

function captionsOf({ sides, player }: VersusView, seat: Seat, colours: Colours): string[] {
  const { well, sent } = sides[seat];
  const previews = well.next.slice(0, (CAPTION_WIDTH + 1) / 2).join(' ');
  return [
    colours.bold(seat === player ? 'You' : `Player ${seat}`),
    `Sent ${sent}`,
    '',
    ...(well.rules.previews > 0 ? ['Next', previews, ...paintPiece(well, well.next[0], colours)] : []),
    ...(well.rules.hold ? ['Hold', ...paintPiece(well, well.hold, colours)] : []),
  ];
}

/** Left of a well is its waiting garbage, the oldest lowest: `!` for a row that can rise, and `?` for one not yet. */
function withMeter({ well, waiting }: SideView, colours: Colours): string[] {
  const lines = paintWell(well, colours);
  const marks = waiting.flatMap(({ rows, ticks }) =>
    Array<string>(Math.min(rows, well.height)).fill(ticks === 0 ? colours.red('!') : colours.yellow('?')),
  );
  return lines.map((line, y) => (marks[lines.length - 2 - y] ?? ' ') + line);
}
