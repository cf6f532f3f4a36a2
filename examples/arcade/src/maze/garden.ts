import type { Candy, Layout, Tile } from 'stepcade/maze';
import { box, disc, polygon, teeth } from '../stage/shapes';

type Pen = CanvasRenderingContext2D;

/** Each wall tile is a round clump, joined to its neighbours on the right and below. */
function hedgesOf({ tiles }: Layout): Path2D {
  const path = new Path2D();
  const isWall = (x: number, y: number) => tiles[y]?.[x] === '#';
  tiles.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      if (!isWall(x, y)) continue;
      const [right, below] = [isWall(x + 1, y), isWall(x, y + 1)];
      path.roundRect(x + 0.1, y + 0.1, right ? 1.8 : 0.8, 0.8, 0.3);
      if (below) path.roundRect(x + 0.1, y + 0.1, 0.8, 1.8, 0.3);
      if (right && below && isWall(x + 1, y + 1)) path.rect(x + 0.5, y + 0.5, 1, 1);
    }
  });
  return path;
}

function drawGarden(pen: Pen, layout: Layout): void {
  box(pen, '#1a1826', 0, 0, layout.width, layout.height, 0.5);
  const hedges = hedgesOf(layout);
  pen.translate(0, 0.08);
  pen.fillStyle = '#173f31';
  pen.fill(hedges);
  pen.translate(0, -0.12);
  pen.fillStyle = '#2e7d55';
  pen.fill(hedges);
  layout.tiles.forEach((row, y) => {
    [...row].forEach((tile, x) => {
      if (tile === '-') box(pen, '#c79a5e', x - 0.1, y + 0.42, 1.2, 0.2, 0.1);
      if (tile !== '#') return;
      const scatter = (x * x * 7 + y * 13 + x * y * 5) % 17;
      const colour = scatter === 3 ? '#f3b4d0' : '#45a06c';
      disc(pen, colour, x + 0.3 + (scatter % 5) * 0.1, y + 0.3 + (scatter % 4) * 0.12, 0.1);
    });
  });
}

/** Returns a function that draws the hedges. They are many and never move, so they are kept as a picture. */
export function createGarden(): (pen: Pen, layout: Layout) => void {
  const picture = document.createElement('canvas');
  let drawn = '';
  return (pen, layout) => {
    const scale = pen.getTransform().a;
    const key = `${scale} ${layout.tiles}`;
    if (key !== drawn) {
      drawn = key;
      Object.assign(picture, { width: Math.ceil(layout.width * scale), height: Math.ceil(layout.height * scale) });
      const own = picture.getContext('2d');
      own?.scale(scale, scale);
      if (own) drawGarden(own, layout);
    }
    pen.drawImage(picture, 0, 0, picture.width / scale, picture.height / scale);
  };
}

/** A candy is a seed, and a super-candy a turning sunflower. */
export function drawCandy(pen: Pen, candy: Candy, now: number): void {
  if (!candy.super) {
    pen.fillStyle = '#e9c58b';
    pen.beginPath();
    pen.ellipse(candy.x + 0.5, candy.y + 0.5, 0.14, 0.075, candy.x * 2 + candy.y, 0, 2 * Math.PI);
    pen.fill();
    return;
  }
  pen.save();
  pen.translate(candy.x + 0.5, candy.y + 0.5);
  pen.rotate(now / 900);
  polygon(pen, '#ffc24b', teeth(9, [0.48, 0.27]));
  disc(pen, '#7a4a22', 0, 0, 0.19);
  pen.restore();
}

/** The bonus item is a berry, which bobs. */
export function drawBerry(pen: Pen, { x, y }: Tile, now: number): void {
  const top = y + Math.sin(now / 200) * 0.05;
  disc(pen, '#6fd08c', x + 0.62, top + 0.16, 0.17);
  disc(pen, '#e8476a', x + 0.5, top + 0.56, 0.38);
  disc(pen, '#ffd3dc', x + 0.38, top + 0.44, 0.08);
}
