import type { ActorView, Direction, MazeView } from 'stepcade/maze';
import { disc, polygon, teeth } from '../stage/shapes';

type Pen = CanvasRenderingContext2D;

const HEADINGS: Record<Direction, number> = { right: 0, down: Math.PI / 2, left: Math.PI, up: -Math.PI / 2 };
const METALS = ['#e5794a', '#b58cf0', '#d9d05a', '#ef6f8e'];

/** Moves the origin to an actor's middle, and returns the angle that it faces. */
function moveTo(pen: Pen, { x, y, direction, progress }: ActorView): number {
  const heading = HEADINGS[direction ?? 'up'];
  pen.translate(x + 0.5 + (Math.cos(heading) * progress) / 1000, y + 0.5 + (Math.sin(heading) * progress) / 1000);
  return heading;
}

/** The eater is a field mouse, seen from above. */
export function drawMouse(pen: Pen, eater: ActorView, now: number): void {
  pen.save();
  pen.rotate(moveTo(pen, eater));
  const wag = 0.22 * Math.sin(now / 90);
  Object.assign(pen, { strokeStyle: '#f3a6b8', lineWidth: 0.08, lineCap: 'round' });
  pen.beginPath();
  pen.moveTo(-0.4, 0);
  pen.quadraticCurveTo(-0.65, wag, -0.85, -wag);
  pen.stroke();
  disc(pen, '#f6f1ea', -0.12, 0, 0.35);
  pen.beginPath();
  pen.ellipse(0.18, 0, 0.38, 0.24, 0, 0, 2 * Math.PI);
  pen.fill();
  for (const side of [-1, 1]) {
    disc(pen, '#d9d0c6', 0.06, 0.3 * side, 0.19);
    disc(pen, '#f3a6b8', 0.08, 0.31 * side, 0.12);
    disc(pen, '#23263a', 0.33, 0.1 * side, 0.05);
  }
  disc(pen, '#e9718f', 0.55, 0, 0.075);
  pen.restore();
}

/** A monster is a runaway cog. While it is edible it is a biscuit, and once eaten only its hub goes home. */
export function drawCog(pen: Pen, monster: MazeView['monsters'][number], index: number, now: number): void {
  const { mode } = monster;
  pen.save();
  const heading = moveTo(pen, monster);
  const metal = METALS[index % METALS.length];
  if (mode === 'edible' || (mode === 'blinking' && now % 400 < 240)) {
    pen.rotate(now / 700);
    polygon(pen, '#d9a866', teeth(10, [0.5, 0.5, 0.44]));
    for (let chip = 0; chip < 5; chip++)
      disc(pen, '#5d3a1e', 0.24 * Math.cos(chip * 1.26), 0.24 * Math.sin(chip * 1.26), 0.07);
  } else if (mode === 'eaten' || mode === 'waiting') {
    pen.rotate(now / 80);
    polygon(pen, metal, teeth(6, [0.26]));
    disc(pen, '#1a1826', 0, 0, 0.12);
  } else {
    pen.save();
    pen.rotate(now / 260 + index);
    polygon(pen, metal, teeth(8, [0.58, 0.58, 0.42, 0.42]));
    pen.restore();
    disc(pen, '#23263a', 0, 0, 0.28);
    disc(pen, '#bff6ff', 0.11 * Math.cos(heading), 0.11 * Math.sin(heading), 0.13);
  }
  pen.restore();
}
