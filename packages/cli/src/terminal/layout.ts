import stringWidth from 'string-width';
import type { HostedGame } from '../games/hosted';
import { escapeControls } from './output';
import type { Colours } from './paint';

/** Draws a view with notes: beside the picture if the game has a painter, and otherwise below what `render` draws. */
export async function drawerFor({ engine, loadPainter }: HostedGame, colours: Colours) {
  const painter = await loadPainter?.();
  return (view: unknown, notes: readonly string[], rows: number): string[] => {
    if (painter) return withNotes(painter.paint(view, colours), notes, rows);
    const picture = escapeControls(engine.render(view))
      .split('\n')
      .slice(0, Math.max(1, rows - 2));
    return [...picture, '', notes.filter(Boolean).join('   ')];
  };
}

/** The last lines of a picture that fit, with notes at the right of its foot. A well gives up its floor first. */
function withNotes(picture: readonly string[], notes: readonly string[], rows: number): string[] {
  const excess = picture.length - rows;
  const fitted = excess > 0 ? picture.slice(excess - 1, -1) : [...picture];
  const width = stringWidth(picture[picture.length - 1]);
  const from = Math.max(13, fitted.length - notes.length);
  notes.forEach((note, at) => {
    const line = fitted[from + at] ?? '';
    fitted[from + at] = `${line}${' '.repeat(Math.max(0, width - stringWidth(line)))}  ${note}`;
  });
  return Array.from(fitted, (line = '') => line);
}
