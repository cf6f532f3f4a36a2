import type { ScoreEntry, ScoreTable, Submission } from '@stepcade/arena';
import { type AnyEngine, TICKS_PER_SECOND } from '@stepcade/core';
import { printable } from '@stepcade/core/internal';
import { brief, changedOptions, formatOptions } from '../terminal/changed-options';
import { formatTable } from '../terminal/output';

export type RankedEntry = ScoreEntry & { readonly rank: number };

/** Such as `1:05.27`. */
function timeOf(ticks: number): string {
  const minutes = Math.floor(ticks / TICKS_PER_SECOND / 60);
  const seconds = ticks / TICKS_PER_SECOND - 60 * minutes;
  return `${minutes}:${seconds.toFixed(2).padStart(5, '0')}`;
}

function rulesOf({
  finishedOnly,
  finishedFirst,
  onePerName,
  actions,
  goal,
  rankBy,
  ownSchedule,
}: ScoreTable): string[] {
  return [
    rankBy === 'time' && 'quickest first',
    goal && `goal ${JSON.stringify(goal)}`,
    finishedOnly ? 'finished games only' : finishedFirst && 'finished games first',
    onePerName && 'one entry a name',
    actions && `only ${actions.map(brief).join(', ')}`,
    ownSchedule && 'a schedule of its own',
  ].filter((rule) => typeof rule === 'string');
}

function rowsOf({ rankBy }: ScoreTable, entries: readonly RankedEntry[]): string {
  const ifTimed = (cell: string) => (rankBy === 'time' ? [cell] : []);
  const heading = ['#', 'Name', ...ifTimed('Time'), 'Score', 'Game', 'Rules'];
  const rows = entries.map(({ rank, name, ticks = 0, score, replay, rulesVersion }) => [
    rank,
    name,
    ...ifTimed(timeOf(ticks)),
    score,
    brief(replay.seed),
    rulesVersion,
  ]);
  return formatTable('rl'.padEnd(heading.length, 'r'), [heading, ...rows]);
}

export const ranked = (entries: readonly ScoreEntry[]): RankedEntry[] =>
  entries.map((entry, index) => ({ ...entry, rank: index + 1 }));

export function formatList(
  engine: AnyEngine,
  table: ScoreTable,
  entries: readonly RankedEntry[] = ranked(table.entries),
): string {
  const options = formatOptions(changedOptions(engine, table.config));
  const rules = rulesOf(table);
  return [
    printable(`${table.engine}: ${table.name}${table.seed === null ? '' : `, game ${brief(table.seed)} only`}`),
    entries.length > 0 ? rowsOf(table, entries) : 'No scores yet.',
    printable(`Options: ${options || 'the defaults'}`),
    ...(rules.length > 0 ? [printable(`Entry rules: ${rules.join('; ')}`)] : []),
  ].join('\n');
}

export function formatSubmission(engine: AnyEngine, name: string, submission: Submission & { ok: true }): string {
  const { table, rank, score, ticks } = submission;
  if (rank !== null) return formatList(engine, table);
  const result = ticks === undefined ? score : timeOf(ticks);
  if (table.onePerName && table.entries.some((entry) => entry.name === name)) {
    return `${result} is no better than the entry of ${name}.`;
  }
  return `${result} is too ${ticks === undefined ? 'low' : 'slow'} for the list.`;
}
