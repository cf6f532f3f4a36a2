import { runs } from '@stepcade/harness';
import { laws, playthroughs } from '@stepcade/testing';
import { bcts, srsPlus, tetromino } from '@stepcade/tetromino';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { HIDDEN, paintFromText, rowText } from './model/paint';
import { rowsFromText } from './model/stack';
import { wellOf } from './model/well';

/** Other pieces past the preview. Which are left in each bag can be counted, so only their order is a secret. */
function otherPieces(well, unseen, random, { queueOnly }) {
  if (well.rules.randomiser !== 'bag' || queueOnly) return unseen.map(() => random.pick(well.shapes).letter);
  const rest = unseen.length % well.shapes.length;
  return [...random.shuffle(unseen.slice(0, rest)), ...random.shuffle(unseen.slice(rest))];
}

/** Changes the pieces past the preview, and takes away every hidden block. */
function disguise(state, _player, random) {
  const well = wellOf(state.config);
  const { table } = state;
  const shown = table.showNext ? well.rules.previews : 0;
  const queue =
    table.queue.slice(0, shown) + otherPieces(well, [...table.queue.slice(shown)], random, state.config).join('');
  if (tetromino.status(state).over) return { ...state, table: { ...table, queue } };
  const lines = table.rows.map((_, row) => rowText(well, table.paint, row).replaceAll(HIDDEN, '.'));
  const rows = rowsFromText(lines.toReversed());
  const paint = paintFromText(well, lines.slice(0, rows.length));
  return { ...state, table: { ...table, queue, drawn: table.drawn && table.drawn + random.int(99), rows, paint } };
}

const extraActions = ({ config }, random) => [
  { type: 'garbage', rows: 1 + random.int(3), hole: random.int(config.width) },
];
const ALWAYS = ['entered', 'moved', 'rotated', 'dropped', 'toggled', 'locked', 'cleared', 'gameOver'];

const PRESETS = {
  egaint: {
    configs: [
      { level: 1 },
      { shapes: 'hard', showShadow: true },
      { initialHeight: 8, hidden: true },
      { width: 5, height: 8, showNext: false },
      { width: 5, height: 8, dig: { rows: 30, shown: 6 }, garbage: true, rules: { scoring: { timesLevel: false } } },
      { initialHeight: 4, hidden: true, goal: { ticks: 900 }, rules: { entryDelay: 40 } },
    ],
    events: [...ALWAYS, 'fell', 'levelUp'],
  },
  guideline: {
    configs: [
      {},
      { level: 19, garbage: true },
      { width: 6, height: 10, showNext: false, garbage: true },
      { initialHeight: 10, hidden: true },
      { width: 6, garbage: true, goal: { lines: 12 }, rules: { kicks: srsPlus, entryDelay: 25, clearDelay: 30 } },
      { width: 4, queue: 'IOOITLJSZ', queueOnly: true, goal: { perfect: true }, rules: { previews: 2, entryDelay: 9 } },
      { width: 6, dig: { rows: 5, shown: 3 }, rules: { buffering: false, entryDelay: [3, 20] } },
    ],
    events: [...ALWAYS, 'fell', 'levelUp', 'held', 'garbage'],
  },
  nes: {
    configs: [
      {},
      { level: 29 },
      { width: 5, height: 12, rules: { previews: 0 } },
      { level: 18, dig: { rows: 12 } },
      { initialHeight: 6, hidden: true },
      { queue: 'TJZOSLI', queueOnly: true },
    ],
    events: ['entered', 'moved', 'rotated', 'dropped', 'toggled', 'locked', 'cleared', 'gameOver', 'fell', 'levelUp'],
  },
  research: { configs: [{}, { height: 6 }, { shapes: 'hard', height: 10, garbage: true }], events: ALWAYS },
};

describe.each(Object.entries(PRESETS))('%s', (preset, { configs, events }) => {
  const options = { configs: configs.map((config) => ({ preset, ...config })), bots: [bcts], extraActions };
  for (const law of laws(tetromino, { ...options, disguise, runs: runs(4, 20) })) test(law.name, law.check);
  test('every event occurs', laws(tetromino, { ...options, events, runs: 20 }).at(-1).check);

  test('cells are conserved, and the points of the events add up to the score', () => {
    const cellsIn = (state) =>
      state.table.rows
        .map((row) => row.toString(2))
        .join('')
        .replaceAll('0', '').length;
    fc.assert(
      fc.property(playthroughs(tetromino, options), ({ seed, config, actions }) => {
        let state = tetromino.init(seed, config);
        const { width } = state.config;
        let [cells, score] = [cellsIn(state), 0];
        for (const action of actions) {
          const step = tetromino.step(state, action);
          state = step.state;
          for (const event of step.events) {
            score += event.points ?? 0;
            if (event.type === 'locked') cells += event.cells.length;
            if (event.type === 'cleared') cells -= event.rows.length * width;
            if (event.type === 'garbage') cells += event.rows * (width - 1);
          }
          expect([cellsIn(state), state.table.score]).toEqual([cells, score]);
        }
      }),
      { numRuns: runs(10, 25) },
    );
  });
});
