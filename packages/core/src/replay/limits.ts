// What a replay may cost.
import * as v from 'valibot';
import type { AnyEngine } from '../contract';
import { StepcadeError, tooLarge } from '../error';
import { type Limits, LONGEST_TICK, limits } from '../limits';
import { object, safeInteger } from '../schema';
import { fitsInBytes } from '../text';
import { ticksIn } from '../ticks';

/** Reads a `limits` option, and fills in what it leaves out. */
export const limitsSchema = v.pipe(
  v.optional(
    object({
      bytes: v.optional(safeInteger(), limits.bytes),
      nesting: v.optional(safeInteger(), limits.nesting),
      actions: v.optional(safeInteger(), limits.actions),
      ticks: v.optional(safeInteger(), limits.ticks),
      work: v.optional(v.union([safeInteger(), v.literal(Infinity)], 'an integer from 0 up, or Infinity')),
    }),
    {},
  ),
  v.transform((given): Required<Limits> => {
    const scale = Math.max(1, given.actions / limits.actions, given.ticks / limits.ticks);
    return { ...given, work: given.work ?? Math.ceil(scale * limits.work) };
  }),
);

export const costOf = (engine: AnyEngine, state: unknown, action: unknown): number =>
  engine.cost ? Math.ceil(engine.cost(state, action)) : 1 + ticksIn(action);

/** A unit of work makes and hashes about this much of a fingerprint. */
const CHARACTERS_A_UNIT = 8;
const UNITS_A_HASH = 8;

/** An engine that does not weigh its actions is not held to the size of its fingerprints either. */
export const checkpointCost = (engine: AnyEngine, characters: number): number =>
  engine.cost ? UNITS_A_HASH + Math.ceil(characters / CHARACTERS_A_UNIT) : 1;

export function requireWork(work: number, within: Required<Limits>): void {
  if (work <= within.work) return;
  const message = `The replay takes more work than the limit of ${within.work} units. Raise it with limits.work, or --max-work on the command line`;
  throw new StepcadeError('too-large', message, 'actions');
}

export const overLimit = (what: 'actions' | 'ticks' | 'bytes', within: Limits) =>
  new StepcadeError('too-large', `The replay is longer than the limit of ${within[what]} ${what}`, 'actions');

/** Refuses a document that holds too much, before anything in it is checked. */
export function checkLength(
  { actions, checkpoints }: { actions?: unknown; checkpoints?: unknown },
  within: Limits,
): void {
  if (Array.isArray(checkpoints) && checkpoints.length > within.actions + 1) throw overLimit('actions', within);
  if (!Array.isArray(actions)) return;
  if (actions.length > within.actions) throw overLimit('actions', within);
  let ticks = 0;
  for (let index = 0; index < actions.length; index++) {
    const count = ticksIn(actions[index]);
    if (count > LONGEST_TICK) {
      tooLarge(`Action ${index} holds more than the limit of ${LONGEST_TICK} ticks`, `actions[${index}].n`);
    }
    ticks += count;
  }
  if (ticks > within.ticks) throw overLimit('ticks', within);
}

const MOST_BYTES_A_CHARACTER = 3;

/** The same for a replay that has been recorded, which must also fit as text. `inActions` is a bound on their characters. */
export function requireFit(replay: { actions: unknown }, within: Limits, inActions: number): void {
  checkLength(replay, within);
  const characters = inActions + JSON.stringify({ ...replay, actions: [] }).length;
  if (MOST_BYTES_A_CHARACTER * characters <= within.bytes) return;
  if (!fitsInBytes(JSON.stringify(replay), within.bytes)) throw overLimit('bytes', within);
}
