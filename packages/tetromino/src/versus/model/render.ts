import { clockText, drawWell, requireView } from '@stepcade/core/internal';
import { pieceMarks, queueCaptions } from '../../model/render';
import { SEATS, type Seat } from './seats';
import type { SideView, VersusView } from './view';

/** Room for the usual captions, so that the second well stays where it is as they change. */
const CAPTION_WIDTH = 17;

/** The two wells side by side. Left of each is its waiting garbage: `!` for a row that can rise, `?` for one not yet. */
export function render(view: VersusView): string {
  requireView(view, 'sides');
  const drawings = SEATS.map((seat) => drawSide(view, seat));
  const sky = Math.max(...drawings.map(rowsAbove));
  const [left, right] = SEATS.map((seat, at) => {
    const padding = Array.from({ length: sky - rowsAbove(drawings[at]) }, () => '');
    return withMeter([...padding, ...drawings[at]], view.sides[seat], sky);
  });
  const frame = view.sides['1'].well.width + 4;
  const width = Math.max(frame + CAPTION_WIDTH, ...left.map((line) => line.length + 2));
  const height = Math.max(left.length, right.length);
  const lines = Array.from({ length: height }, (_, y) => (left[y] ?? '').padEnd(width) + (right[y] ?? ''));
  return [...lines, ` ${clockText(view.ticks)}  ${outcomeOf(view)}`].map((line) => line.trimEnd()).join('\n');
}

function drawSide({ sides, player }: VersusView, seat: Seat): string[] {
  const { well, sent, waiting } = sides[seat];
  const captions = [
    `Player ${seat}${seat === player ? ' (you)' : ''}`,
    `Sent  ${sent}`,
    `Due   ${waiting.reduce((sum, { rows }) => sum + rows, 0)}`,
    `Lines ${well.lines}`,
    ...queueCaptions(well),
    well.over && (well.goalMet ? 'Goal met' : 'Out'),
  ];
  return drawWell(well, pieceMarks(well), captions).split('\n');
}

const rowsAbove = (lines: readonly string[]) => lines.findIndex((line) => line.startsWith('|'));

/** The oldest garbage is lowest. */
function withMeter(lines: readonly string[], { well, waiting }: SideView, sky: number): string[] {
  const meter = waiting.map(({ rows, ticks }) => (ticks === 0 ? '!' : '?').repeat(Math.min(rows, well.height)));
  const marks = meter.join('').slice(0, well.height);
  return lines.map((line, y) => (marks[sky + well.height - 1 - y] ?? ' ') + line);
}

function outcomeOf({ over, winners }: VersusView): string {
  if (!over) return '';
  return winners.length === 0 ? 'Draw' : `Player ${winners[0]} wins`;
}
