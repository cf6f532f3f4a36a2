import type { LiveGame } from 'stepcade/runtime';
import { el } from '../page/elements';
import type { Cabinet, Scene } from './cabinet';

/** A canvas that shows a running game. */
export interface Stage {
  readonly canvas: HTMLCanvasElement;
  /** Lets that many milliseconds pass, and draws. */
  frame(elapsed: number): void;
  /** Whether an animation is holding the game up. */
  busy(): boolean;
}

/** Makes the canvas for a cabinet's scene. */
export function createCanvas(cabinet: Cabinet): HTMLCanvasElement {
  return Object.assign(el('canvas'), { role: 'img', ariaLabel: `The ${cabinet.title} board` });
}

/** Draws a view as large as fits, in the middle of the canvas, at the screen's own resolution. */
export function paint<View>(canvas: HTMLCanvasElement, scene: Scene<View, unknown>, view: View, now: number): void {
  const pen = canvas.getContext('2d');
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const height = Math.round(canvas.clientHeight * devicePixelRatio);
  if (!pen || !width || !height) return;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const size = scene.size(view);
  const fit = Math.min(width / size.width, height / size.height);
  // Whole pixels keep seams from showing between cells, which matters less than size once cells are small.
  const scale = fit > 10 ? Math.floor(fit) : fit;
  pen.clearRect(0, 0, width, height);
  pen.save();
  pen.translate(Math.round((width - size.width * scale) / 2), Math.round((height - size.height * scale) / 2));
  pen.scale(scale, scale);
  scene.draw(pen, view, now);
  pen.restore();
}

/** Drives a live game and its scene. With a head start, the game has already run for that many milliseconds. */
export function createStage(cabinet: Cabinet, game: LiveGame, headStart = 0): Stage {
  const canvas = createCanvas(cabinet);
  const scene = cabinet.scene();
  // The game has a time of its own, so that an animation can hold gravity while the keys go on working.
  let gameTime = 0;
  let sceneTime = 0;
  for (; gameTime < headStart; gameTime += 200) game.frame(gameTime);
  game.subscribe((events) => scene.animate(events, game.getSnapshot().view, sceneTime));
  const busy = () => scene.busy?.(sceneTime) ?? false;
  return {
    canvas,
    busy,
    frame(elapsed) {
      if (!game.getSnapshot().paused) {
        sceneTime += elapsed;
        if (!busy()) gameTime += elapsed;
        game.frame(gameTime);
      }
      paint(canvas, scene, game.getSnapshot().view, sceneTime);
    },
  };
}
