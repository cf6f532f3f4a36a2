// The actions and checkpoints of a game so far, kept within a replay's limits.
import type { Step } from '../contract';
import { mergedTick, ticksIn } from '../ticks';
import { byteLength } from '../utf8';
import { checkpointOf } from './checkpoint';
import type { Checkpoint } from './format';
import { overLimit, requireWork } from './limits';
import { type Meter, playMetered, type Tally } from './meter';

// Upper bounds on the text of a replay's other fields, of a checkpoint, and of a comma and the digits that a tick gains.
const HEADER_BYTES = 1000;
const CHECKPOINT_BYTES = 100;
const SPARE_BYTES = 6;

/** `header` is whatever else in the replay can be large. */
export function createJournal(meter: Meter, checkpointEvery: number, header: unknown) {
  const { engine, within } = meter;
  const actions: unknown[] = [];
  const checkpoints: Checkpoint[] = [];
  let tally: Tally = { work: 0, piece: null };
  let ticks = 0;
  let bytes = HEADER_BYTES + byteLength(JSON.stringify(header));
  let wasHosts = false;

  /** Adds an action that was played on that state, and returns the work with any checkpoint's added. */
  function append(before: unknown, action: unknown, work: number): number {
    if (actions.length >= within.actions) throw overLimit('actions', within);
    const size = byteLength(JSON.stringify(action)) + SPARE_BYTES + CHECKPOINT_BYTES / checkpointEvery;
    if (bytes + size > within.bytes) throw overLimit('bytes', within);
    // Taken only now: until another kind of action comes, a run of ticks may still grow.
    const checkpoint = actions.length > 0 && actions.length % checkpointEvery === 0 && checkpointOf(engine, before);
    if (checkpoint) {
      requireWork(work + checkpoint.cost, within);
      checkpoints.push({ after: actions.length, hash: checkpoint.hash });
    }
    bytes += size;
    actions.push(action);
    return checkpoint ? work + checkpoint.cost : work;
  }

  return {
    /**
     * Plays an action, and adds it if it is accepted. Past a limit, it throws `too-large` and changes nothing.
     * The host's ticks are never merged, since a schedule demands its very actions.
     */
    play(state: unknown, action: unknown, isHosts: boolean): Step<unknown, unknown> {
      const merged = isHosts || wasHosts ? null : mergedTick(engine, actions.at(-1), action);
      const { step, tally: after } = playMetered(
        meter,
        state,
        action,
        merged ? tally : { work: tally.work, piece: null },
      );
      if (!step.ok) return step;
      if (ticks + ticksIn(action) > within.ticks) throw overLimit('ticks', within);
      if (merged) actions[actions.length - 1] = merged;
      tally = merged ? after : { work: append(state, action, after.work), piece: after.piece };
      ticks += ticksIn(action);
      wasHosts = isHosts;
      return step;
    },
    /** A copy of the lists, for a game that now stands at this state. */
    listsAt: (state: unknown) => ({
      actions: [...actions],
      checkpoints: [...checkpoints, { after: actions.length, hash: checkpointOf(engine, state).hash }],
    }),
  };
}
