import { runTournament } from '@stepcade/arena';
import { columns, demo, greedy, random } from '@stepcade/columns';
import { openStream, seedKey } from '@stepcade/core';
import { runs } from '@stepcade/harness';
import { laws, playthroughs } from '@stepcade/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { at, game } from './play.fixture';
import { drawPiece } from './rules/entry';

const play = {
  configs: [
    {},
    { level: 15, kinds: 3, evilPerMille: 200, magicPerMille: 200 },
    { width: 3, height: 5, pieceLength: 4, minimum: 2, dropTicksPerRow: 3 },
  ],
  bots: [greedy],
};
const events = [
  'entered',
  'moved',
  'rotated',
  'dropped',
  'fell',
  'touched',
  'locked',
  'cleared',
  'levelUp',
  'gameOver',
];
const disguise = (state) => ({ ...state, drawn: state.drawn + 5 });
for (const law of laws(columns, { ...play, disguise, runs: runs(10, 20) })) test(law.name, law.check);
test('every event occurs', laws(columns, { ...play, events, runs: 20 }).at(-1).check);

test('a renderer that follows only the events shows the right board and score', () => {
  fc.assert(
    fc.property(playthroughs(columns, play), ({ seed, config, actions }) => {
      const played = game(config, seed).play(actions);
      const shown = new Map();
      let score = 0;
      for (const { type, blocks, x, y, cleared, falls, points } of played.events) {
        if (type === 'locked' && blocks[0] !== 'M')
          for (const [up, mark] of [...blocks].reverse().entries()) shown.set(`${x},${y - up}`, mark);
        if (type !== 'cleared') continue;
        score += points;
        for (const block of cleared) shown.delete(`${block.x},${block.y}`);
        for (const fall of falls)
          shown.set(`${fall.x},${fall.to}`, fall.kind === 10 ? 'E' : `${fall.kind}`).delete(`${fall.x},${fall.from}`);
      }
      const { board } = played.view;
      expect([board.map((row, y) => row.replace(/./g, (_, x) => shown.get(`${x},${y}`) ?? '.')), score]).toEqual([
        board,
        played.view.score,
      ]);
    }),
    { numRuns: runs(15, 30) },
  );
});

describe('bots', () => {
  test('demo beats greedy, and greedy beats random, beyond doubt', () => {
    const entrants = Object.entries({ random, greedy, demo }).map(([name, bot]) => ({ name, bot }));
    const { standings } = runTournament(columns, { entrants, seeds: [...Array(24).keys()], maxActions: 50 });
    expect(standings.map(({ name }) => name)).toEqual(['demo', 'greedy', 'random']);
    for (const rank of [0, 1]) expect(standings[rank].interval[0]).toBeGreaterThan(standings[rank + 1].interval[1]);
  });

  test('demo spends magic on evil blocks rather than on as many regular ones', () => {
    const { state, view } = game({ board: ['1E1E1E'], queue: ['MMM', '789'] });
    expect(demo()(view, columns.legalActions(state)).column % 2).toBe(1);
  });
});

test('of 100,000 pieces 2% are evil and 1% magic, and kinds and places are even', () => {
  const stream = openStream(seedKey(1), 'pieces');
  const pieces = Array.from({ length: 100_000 }, () => drawPiece(stream, columns.parseConfig(undefined)));
  const odds = [
    [/^MMM$/, 0.01],
    [/E/, 0.02],
    [/^\dEE$/, 0.02 / 3],
    [/^E\dE$/, 0.02 / 3],
    [/^EE\d$/, 0.02 / 3],
    [/^(\d)\1\1$/, 0.97 / 25],
    [/^\d\d5$/, 0.97 / 5],
    [/^1\d\d$/, 0.97 / 5],
  ];
  for (const [pattern, p] of odds) {
    const count = pieces.filter((blocks) => pattern.test(blocks)).length;
    expect(Math.abs(count - p * 100_000), `${pattern}`).toBeLessThan(3.5 * Math.sqrt(100_000 * p * (1 - p)));
  }
  const played = game({ queue: ['999'] }, 1);
  expect([played.view.next, played.play(at(0)).view.next]).toEqual(pieces.slice(0, 2));
});
