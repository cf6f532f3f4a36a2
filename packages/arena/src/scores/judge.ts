// Holds one replay to all that a table demands.
import {
  type AnyEngine,
  engineFor,
  type Limits,
  type Refusal,
  type Replay,
  serialize,
  verifyReplay,
} from '@stepcade/core';
import { type AnySchedule, describe, scheduleOf, ticksIn } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import { mismatch, patternOf } from './rules';
import type { ScoreEntry, ScoreTable } from './table';

/** What a replay proves, as an entry holds it. */
export type Result = Omit<ScoreEntry, 'name' | 'data'>;

type Judgement =
  | { readonly ok: true; readonly result: Result }
  | Refusal
  | { readonly ok: false; readonly reason: 'goal-missed'; readonly message: string };

/** A table's own schedule is not stored, so it is never silently replaced by another, in either direction. */
export function scheduleFor(engine: AnyEngine, table: ScoreTable, given: AnySchedule | undefined): AnySchedule {
  const usual = scheduleOf(engine);
  if (table.ownSchedule) {
    return given ?? fail('invalid-argument', 'schedule', 'the table was made with one, so give it again');
  }
  if (given === undefined || given === usual) return usual;
  return fail('invalid-argument', 'schedule', "the table was made without one, so it follows the engine's");
}

export function judge(
  engine: AnyEngine,
  table: ScoreTable,
  input: unknown,
  terms: { readonly schedule: AnySchedule; readonly limits?: Partial<Limits> },
): Judgement {
  const { seed, config, rulesVersion, finishedOnly, goal } = table;
  const verdict = verifyReplay(engine, input, {
    seed: seed ?? undefined,
    config,
    rulesVersion,
    finishedOnly,
    ...terms,
  });
  if (!verdict.ok) return verdict;
  const { score, ticks, finished, state, replay } = verdict;
  const rules = engineFor(engine, replay);
  const forbidden = forbiddenAction(rules, table, replay);
  if (forbidden) return forbidden;
  const shortfall = goal && mismatch(goal, rules.view(state, replay.player), 'view');
  if (shortfall) return { ok: false, reason: 'goal-missed', message: `The game misses the goal: ${shortfall}` };
  const time = table.rankBy === 'time' && { ticks };
  const stop = table.finishedFirst && !finished && { unfinished: true as const };
  return { ok: true, result: { score, ...time, ...stop, rulesVersion: replay.rulesVersion, replay } };
}

function forbiddenAction(engine: AnyEngine, table: ScoreTable, { actions, player }: Replay): Refusal | null {
  const patterns = table.actions?.map(patternOf);
  if (!patterns) return null;
  const isAllowed = (action: unknown) =>
    ticksIn(action) > 0 ||
    engine.isPlayerAction?.(action, player) === false ||
    patterns.some((pattern) => mismatch(pattern, action, 'action') === null);
  const index = actions.findIndex((action) => !isAllowed(action));
  if (index < 0) return null;
  const { type = actions[index] } = Object(actions[index]);
  const message = `Action ${index}, ${describe(type)}, is not one that the table allows`;
  return { ok: false, reason: 'illegal-action', message, action: index };
}

/** A slow frame bunches key presses, but not this many. */
const MOST_PRESSES_AT_ONCE = 30;

/** Keys that repeat at once, or slide a piece to the wall, come nowhere near this over a whole game. */
const MOST_ACTIONS_A_TICK = 4;

/** Refuses play in which time does not pass, which would hold a record for ever. */
export function timeless(engine: AnyEngine, { ticks = 0, replay }: Result): Refusal | null {
  const refusal = (problem: string): Refusal => ({
    ok: false,
    reason: 'illegal-action',
    message: `The table ranks by time, and time does not pass in this game: ${problem}`,
  });
  let moves = 0;
  let presses = 0;
  let previous = '';
  for (const action of replay.actions) {
    const text = serialize(action);
    if (ticksIn(action) > 0) {
      presses = 0;
    } else if (engine.isPlayerAction?.(action) !== false) {
      moves++;
      if (text !== previous) presses++; // the same action again is a held key
    }
    previous = text;
    if (presses > MOST_PRESSES_AT_ONCE) return refusal(`over ${MOST_PRESSES_AT_ONCE} actions come within one tick`);
  }
  return ticks > 0 && moves <= MOST_ACTIONS_A_TICK * ticks ? null : refusal(`${moves} actions take ${ticks} ticks`);
}
