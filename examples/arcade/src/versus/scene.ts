import type { Seat, SideView, VersusEvent, VersusView } from 'stepcade/tetromino/versus';
import type { Scene } from '../stage/cabinet';
import { box, label } from '../stage/shapes';
import type { BlockStyle } from '../tetromino/blocks';
import { tetrominoScene } from '../tetromino/scene';

const SEATS: readonly Seat[] = ['1', '2'];
/** The room to the left of a well, for its garbage meter. */
const GUTTER = 0.8;
/** The room below a well, for its name. */
const FOOT = 1.6;

/** What a seat is called. Only a match against a bot is seen from a seat. */
export function nameOf({ player }: VersusView, seat: Seat): string {
  if (player === null) return `Player ${seat}`;
  return seat === player ? 'You' : 'The bot';
}

/** Two solo scenes side by side, each with the garbage that waits for it. */
export function versusScene(style: BlockStyle): Scene<VersusView, VersusEvent> {
  const wells = { 1: tetrominoScene(style), 2: tetrominoScene(style) };
  const sizeOfWell = (view: VersusView) => wells[1].size(view.sides[1].well);
  return {
    size(view) {
      const { width, height } = sizeOfWell(view);
      return { width: SEATS.length * (GUTTER + width), height: height + FOOT };
    },
    animate(events, view, now) {
      for (const seat of SEATS) {
        const own = events.flatMap((each) => (each.type === 'well' && each.player === seat ? [each.event] : []));
        wells[seat].animate(own, view.sides[seat].well, now);
      }
    },
    draw(pen, view, now) {
      const { width, height } = sizeOfWell(view);
      for (const [index, seat] of SEATS.entries()) {
        const side = view.sides[seat];
        pen.save();
        pen.translate(GUTTER + index * (GUTTER + width), 0);
        drawMeter(pen, side, height - 0.2);
        label(pen, '#f1f0fa', nameOf(view, seat), side.well.width / 2 + 0.2, height + FOOT / 2, 1);
        wells[seat].draw(pen, side.well, now);
        pen.restore();
      }
    },
  };
}

/** A bar for each attack, up from the floor: red once it can rise. */
function drawMeter(pen: CanvasRenderingContext2D, { waiting, well }: SideView, floor: number): void {
  let room = well.height;
  for (const { rows, ticks } of waiting) {
    const shown = Math.min(rows, room);
    room -= shown;
    if (shown > 0)
      box(pen, ticks > 0 ? '#ffc24b' : '#ff5d6c', -0.45, floor - well.height + room, 0.4, shown - 0.1, 0.2);
  }
}
