import type { TetrominoEvent, TetrominoView } from 'stepcade/tetromino';
import type { Scene } from '../stage/cabinet';
import { createGlide, phase } from '../stage/motion';
import { box, label, well } from '../stage/shapes';
import { createSparks } from '../stage/sparks';
import { type BlockStyle, drawBlock, tintOf } from './blocks';
import { skyOf } from './sky';

type Pen = CanvasRenderingContext2D;

const FLASH_MS = 150;
const SLIDE_MS = 130;
const TRAY = 3.6;
const MARGIN = 0.2;

const hasTray = ({ rules }: TetrominoView) => rules.previews > 0 || rules.hold;

/** The well and its trays. A clear is drawn from the board that followed it, so play never waits for one. */
export function tetrominoScene(style: BlockStyle): Scene<TetrominoView, TetrominoEvent> {
  const glide = createGlide();
  const sparks = createSparks();
  let clear: { rows: readonly number[]; start: number } = { rows: [], start: 0 };

  function drawStack(pen: Pen, view: TetrominoView, now: number): void {
    const lifted = 1 - phase(now, clear.start + FLASH_MS, SLIDE_MS) ** 2;
    [...view.above, ...view.board].forEach((row, index) => {
      const y = index - view.above.length;
      const before = clear.rows.reduceRight((at, gone) => (at <= gone ? at - 1 : at), y);
      [...row].forEach((letter, x) => {
        if (letter !== '.') drawBlock(pen, style, letter, x, y + (before - y) * lifted);
      });
    });
    const left = 1 - phase(now, clear.start, FLASH_MS + SLIDE_MS / 2) ** 2;
    for (const y of left > 0 ? clear.rows : []) box(pen, '#fff6dc', 0, y + (1 - left) / 2, view.width, left, 0.2);
  }

  function drawPiece(pen: Pen, { piece, shadow }: TetrominoView, now: number): void {
    if (!piece) return;
    pen.globalAlpha = 0.25;
    for (const { x, y } of shadow ?? []) box(pen, tintOf(piece.shape)(65), x + 0.06, y + 0.06, 0.88, 0.88, 0.2);
    pen.globalAlpha = 1;
    const at = glide.follow(piece, now);
    for (const { x, y } of piece.cells) drawBlock(pen, style, piece.shape, x + at.x - piece.x, y + at.y - piece.y);
  }

  /** Returns the y at which the next tray can begin. */
  function drawTray(pen: Pen, view: TetrominoView, top: number, title: string, letters: readonly string[]): number {
    const height = 1.3 + 2.2 * Math.max(1, letters.length);
    box(pen, '#1d2142', view.width + 0.6, top, TRAY, height, 0.3);
    const middle = view.width + 0.6 + TRAY / 2;
    label(pen, '#a6acd6', title, middle, top + 0.7, 0.56);
    letters.forEach((letter, place) => {
      const rows = view.rules.shapes.find((shape) => shape.letter === letter)?.rows ?? [];
      const cells = rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === '.' ? [] : [{ x, y }])));
      const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
      pen.save();
      pen.translate(middle, top + 2.25 + 2.2 * place);
      pen.scale(0.66, 0.66);
      pen.translate(-(Math.min(...xs) + Math.max(...xs) + 1) / 2, -(Math.min(...ys) + Math.max(...ys) + 1) / 2);
      for (const { x, y } of cells) drawBlock(pen, style, letter, x, y);
      pen.restore();
    });
    return top + height + 0.4;
  }

  return {
    size: (view) => ({
      width: view.width + 2 * MARGIN + (hasTray(view) ? TRAY + 0.4 : 0),
      height: view.height + skyOf(view) + 2 * MARGIN,
    }),
    animate(events, view, now) {
      for (const event of events) {
        if (event.type === 'entered' || event.type === 'held') glide.reset();
        if (event.type === 'levelUp') sparks.caption({ x: view.width / 2, y: 7 }, `Level ${event.level}`, now, 1.3);
        if (event.type === 'locked') {
          clear = { rows: [], start: now };
          for (const { x, y } of event.cells) sparks.burst({ x: x + 0.5, y: y + 0.5 }, '#ffffff70', now, 0.7);
        }
        if (event.type === 'cleared') {
          clear = { rows: event.rows, start: now };
          sparks.caption({ x: view.width / 2, y: event.rows[0] - 0.5 }, `+${event.points}`, now, 1.1);
          for (const y of event.rows) {
            for (let x = 0; x < view.width; x++) sparks.burst({ x: x + 0.5, y: y + 0.5 }, '#ffd884', now);
          }
        }
      }
    },
    draw(pen, view, now) {
      const sky = skyOf(view);
      pen.translate(MARGIN, MARGIN + sky);
      well(pen, view.width, view.height, sky);
      let top = -sky - 0.15;
      if (view.rules.previews > 0) top = drawTray(pen, view, top, 'NEXT', view.next);
      if (view.rules.hold) drawTray(pen, view, top, 'HOLD', view.hold ? [view.hold] : []);
      pen.beginPath();
      pen.rect(0, -sky, view.width, view.height + sky);
      pen.clip();
      drawStack(pen, view, now);
      drawPiece(pen, view, now);
      sparks.draw(pen, now);
    },
  };
}
