import { createScoreTable, parseScoreTable, type ScoreTable, submitScore } from 'stepcade/arena';
import { hashState, type Replay } from 'stepcade/core';
import { openSlot, slotNames } from '../page/storage';
import type { Cabinet } from '../stage/cabinet';

const startOf = ({ engine }: Cabinet) => `scores.${engine.id}.`;

function slotOf(cabinet: Cabinet, name: string) {
  return openSlot(name, `a table of ${cabinet.title} high scores`, (text) => parseScoreTable(cabinet.engine, text));
}

/** A game's stored tables, with every score verified. A corrupt one is reported and left out. */
export function tablesOf(cabinet: Cabinet): ScoreTable[] {
  return slotNames(startOf(cabinet)).flatMap((name) => slotOf(cabinet, name).read() ?? []);
}

/** Enters a game, and says what came of it. Only like games compete, so each set of options has its own table. */
export function enterScore(cabinet: Cabinet, title: string, name: string, replay: Replay): string {
  const { config } = replay;
  const slot = slotOf(cabinet, startOf(cabinet) + hashState(config).slice(0, 12));
  const table = slot.read() ?? createScoreTable(cabinet.engine, { name: title, seed: null, config });
  const submission = submitScore(cabinet.engine, table, { name, replay });
  if (!submission.ok) return submission.message;
  if (submission.rank === null) return `Not in the top ${table.size} this time.`;
  if (!slot.write(submission.table)) return 'The score could not be stored. Save the replay to keep it.';
  return `${name} is number ${submission.rank}.`;
}
