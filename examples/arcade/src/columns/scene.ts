import type { ColumnsEvent, ColumnsView } from 'stepcade/columns';
import type { Scene } from '../stage/cabinet';
import { createGlide } from '../stage/motion';
import { box, label, well } from '../stage/shapes';
import { createSparks } from '../stage/sparks';
import { blocksOf, planWaves, spritesAt, WAVE_MS, type WavePlan } from './cascade';
import { drawGem, gemColour } from './gems';

const TRAY = 1.7;
const MARGIN = 0.2;
/** A piece enters with only its bottom block on the board, so the rest needs room above. */
const SKY = 2;

/** The board and the next piece. The game's time waits while a cascade is played back. */
export function columnsScene(): Scene<ColumnsView, ColumnsEvent> {
  const glide = createGlide();
  const sparks = createSparks();
  let waves: readonly WavePlan[] = [];
  let start = 0;

  function startCascade(plans: readonly WavePlan[], view: ColumnsView, now: number): void {
    waves = plans;
    start = now;
    plans.forEach(({ event, going }, index) => {
      const at = now + (index + 0.4) * WAVE_MS;
      for (const { mark, x, y } of going) sparks.burst({ x: x + 0.5, y: y + 0.5 }, gemColour(mark), at, 0.9);
      const text = event.chain > 0 ? `Chain ${event.chain + 1}  +${event.points}` : `+${event.points}`;
      sparks.caption({ x: view.width / 2, y: (going[0]?.y ?? 0) - 0.3 }, text, at, 0.6);
    });
  }

  return {
    size: ({ width, height }) => ({ width: width + TRAY + 0.3 + 2 * MARGIN, height: height + SKY + 2 * MARGIN }),
    busy: (now) => now < start + waves.length * WAVE_MS,
    animate(events, view, now) {
      if (events.some(({ type }) => type === 'locked')) startCascade(planWaves(events, view), view, now);
      for (const event of events) {
        if (event.type === 'entered') glide.reset();
        if (event.type === 'levelUp') sparks.caption({ x: view.width / 2, y: 3 }, `Level ${event.level}`, now);
      }
    },
    draw(pen, view, now) {
      pen.translate(MARGIN, MARGIN + SKY);
      well(pen, view.width, view.height, SKY);
      const next = [...(view.next ?? '')];
      const middle = view.width + 0.45 + TRAY / 2;
      box(pen, '#1d2142', middle - TRAY / 2, -SKY - 0.15, TRAY, 1.1 + Math.max(3, next.length), 0.25);
      label(pen, '#a6acd6', 'NEXT', middle, 0.3 - SKY, 0.36);
      for (const [index, mark] of next.entries()) drawGem(pen, mark, middle - 0.5, 0.7 - SKY + index, now);

      const wave: WavePlan | undefined = waves[Math.floor((now - start) / WAVE_MS)];
      const sprites = wave ? spritesAt(wave, (now - start) % WAVE_MS) : blocksOf(view);
      for (const { mark, x, y, size } of sprites) drawGem(pen, mark, x, y, now, size);
      if (view.piece) {
        const { blocks } = view.piece;
        const { x, y } = glide.follow(view.piece, now);
        pen.globalAlpha = wave ? 0.4 : 1;
        for (const [index, mark] of [...blocks].entries()) drawGem(pen, mark, x, y + index + 1 - blocks.length, now);
        pen.globalAlpha = 1;
      }
      sparks.draw(pen, now);
    },
  };
}
