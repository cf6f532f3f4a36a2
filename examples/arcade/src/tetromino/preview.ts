import { type TetrominoView, tetromino } from 'stepcade/tetromino';
import type { Scene } from '../stage/cabinet';
import { box, label } from '../stage/shapes';
import type { Choices } from './options';
import { tetrominoScene } from './scene';

/** The start of a game. Its starting blocks are always veiled, or a player could study them before ticking Hidden. */
export function previewOf({ game, style, config }: Choices): {
  scene: Scene<TetrominoView, unknown>;
  view: TetrominoView;
} {
  const rows = config.initialHeight ?? 0;
  const well = tetrominoScene(style);
  const draw: typeof well.draw = (pen, view, now) => {
    well.draw(pen, view, now);
    if (rows === 0) return;
    // The scene leaves the origin at the well's top left cell.
    box(pen, config.hidden ? '#343a6b66' : '#4a4f68', 0, view.height - rows, view.width, rows);
    label(pen, '#f1f0fa', `${config.hidden ? 'Hidden' : 'Random'} blocks`, view.width / 2, view.height - rows / 2, 0.8);
  };
  return { scene: { ...well, draw }, view: tetromino.view(tetromino.init(game, { ...config, hidden: rows > 0 })) };
}
