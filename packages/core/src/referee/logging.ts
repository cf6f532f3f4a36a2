// Plays a game's actions into its log, and keeps that within a replay's limits.
import type { AnyEngine, Step } from '../contract';
import type { Limits } from '../limits';
import { checkpointOf } from '../replay/format';
import { overLimit, requireWork } from '../replay/limits';
import { byteLength } from '../text';
import { stepInPieces, ticksIn } from '../ticks';
import type { Log } from './log';
import { playMetered, type Tally } from './meter';

/** Plays a checked action on a state. */
export type Stepper = (state: unknown, action: unknown, isHosts: boolean) => Step<unknown, unknown>;

/** Logs whatever is played, however long the game grows. */
export function logging(engine: AnyEngine, log: Log, keepsEvents: boolean): Stepper {
  const options = { keepsEvents };
  return (state, action, isHosts) => {
    const step = stepInPieces(engine, state, action, options);
    if (!step.ok) return step;
    const merged = log.merge(action, isHosts);
    if (merged) log.extend(merged);
    else log.append(action, isHosts, log.needsCheckpoint() ? checkpointOf(engine, state).hash : undefined);
    return step;
  };
}

// Upper bounds on the text of a replay's other fields, of a checkpoint, and of a comma and the digits that a tick gains.
const HEADER_BYTES = 1000;
const CHECKPOINT_BYTES = 100;
const SPARE_BYTES = 6;

/** Past a limit, it throws `too-large` and changes nothing. `header` is whatever else in the replay can be large. */
export function loggingWithin(
  engine: AnyEngine,
  log: Log,
  meter: { readonly within: Required<Limits>; readonly keepsEvents: boolean },
  header: unknown,
): Stepper {
  const { within } = meter;
  let tally: Tally = { work: 0, piece: null };
  let ticks = 0;
  let bytes = HEADER_BYTES + byteLength(JSON.stringify(header));

  /** Returns the work with any checkpoint's added. */
  function append(before: unknown, action: unknown, isHosts: boolean, work: number): number {
    if (log.actions.length >= within.actions) throw overLimit('actions', within);
    const checkpoint = log.needsCheckpoint() ? checkpointOf(engine, before) : undefined;
    const size = byteLength(JSON.stringify(action)) + SPARE_BYTES + (checkpoint ? CHECKPOINT_BYTES : 0);
    if (bytes + size > within.bytes) throw overLimit('bytes', within);
    const total = work + (checkpoint?.cost ?? 0);
    requireWork(total, within);
    log.append(action, isHosts, checkpoint?.hash);
    bytes += size;
    return total;
  }

  return (state, action, isHosts) => {
    const merged = log.merge(action, isHosts);
    const played = playMetered(engine, meter, state, action, merged ? tally : { work: tally.work, piece: null });
    if (!played.step.ok) return played.step;
    if (ticks + ticksIn(action) > within.ticks) throw overLimit('ticks', within);
    const { work, piece } = played.tally;
    if (merged) log.extend(merged);
    tally = merged ? played.tally : { work: append(state, action, isHosts, work), piece };
    ticks += ticksIn(action);
    return played.step;
  };
}
