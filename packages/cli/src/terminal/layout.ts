import stringWidth from 'string-width';

/** The last lines of a picture that fit, with notes at the right of its foot. A well gives up its floor first. */
export function withNotes(picture: readonly string[], notes: readonly string[], rows: number): string[] {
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
