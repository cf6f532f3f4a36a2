/** The commit of the last release. */
export const LAST_RELEASE = 'eee52fd3665d55a5719c2902a6e4d73023474fb5';

/** The programs of its docs that no longer do what they state, each with words from its upgrade step in the changelog. */
export const BREAKS: Readonly<Record<string, string>> = {
  'docs/guides/embedding.md': "Tetromino's `keyMap` is now",
  'packages/search/src/tree.ts:35': 'Both searches may choose otherwise',
  'packages/arena/src/matches/standings.ts:69': 'Ratings have changed',
  'docs/guides/checking-scores.md': "now require the default options and the engine's schedule",
};
