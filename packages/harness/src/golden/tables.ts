import assert from 'node:assert/strict';
import { createScoreTable, type ScoreTable, submitScore } from '@stepcade/arena';
import { type AnyEngine, type Json, recordReplay } from '@stepcade/core';
import { maze } from '@stepcade/maze';
import type { RecordedGame } from './games';

function entered(engine: AnyEngine, table: ScoreTable, entry: { name: string; replay: unknown; data?: Json }) {
  const submission = submitScore(engine, table, entry);
  assert(submission.ok, 'The golden score was rejected');
  return submission.table;
}

/** A table with no rules, and one entry. */
export function plainTable({ engine, config, replay }: RecordedGame): ScoreTable {
  return entered(engine, createScoreTable(engine, { name: 'Golden', seed: null, config }), { name: 'ANN', replay });
}

function lap(wait: number) {
  const steer = { type: 'steer', direction: 'left' } as const;
  return recordReplay(maze, { seed: 1, actions: [{ type: 'tick', n: wait }, steer, { type: 'tick', n: 90 }] });
}

/** A race with rules, whose entries have times and the host's data. */
export function raceTable(): ScoreTable {
  const empty = createScoreTable(maze, {
    name: 'Golden',
    seed: 1,
    size: 3,
    finishedOnly: false,
    onePerName: true,
    actions: [{ type: 'steer', direction: 'left' }],
    goal: { score: { atLeast: 1 } },
    rankBy: 'time',
  });
  const first = entered(maze, empty, { name: 'Zoë', replay: lap(20) });
  return entered(maze, first, { name: 'ANN', replay: lap(10), data: { user: 7, tags: ['daily'] } });
}
