// The actions and checkpoints of a game so far, kept within a replay's limits.
import type { AnyEngine } from '../contract';
import type { Limits } from '../limits';
import { mergedTick, ticksIn } from '../ticks';
import { byteLength } from '../utf8';
import { checkpointOf } from './checkpoint';
import type { Checkpoint } from './format';
import { costOf, overLimit, requireWork } from './limits';

// Upper bounds on the text of a replay's other fields, of a checkpoint, and of a comma and the digits that a tick gains.
const HEADER_BYTES = 1000;
const CHECKPOINT_BYTES = 100;
const SPARE_BYTES = 6;

/** An action as the replay will hold it. */
interface Entry {
  readonly action: unknown;
  /** The state that it is played on. */
  readonly before: unknown;
  readonly cost: number;
  /** The host's ticks are never merged, since a schedule demands its very actions. */
  readonly isHosts: boolean;
  /** It is a longer tick, which takes the place of the last entry. */
  readonly isMerged: boolean;
}

/** `header` is whatever else in the replay can be large. */
export function createJournal(engine: AnyEngine, within: Required<Limits>, checkpointEvery: number, header: unknown) {
  const actions: unknown[] = [];
  const checkpoints: Checkpoint[] = [];
  let last: Entry | null = null;
  let ticks = 0;
  let work = 0;
  let bytes = HEADER_BYTES + byteLength(JSON.stringify(header));

  const workWith = (entry: Entry) => work + entry.cost - (entry.isMerged && last ? last.cost : 0);

  function entryFor(state: unknown, action: unknown, isHosts: boolean): Entry {
    const merged = last && !last.isHosts && !isHosts ? mergedTick(engine, last.action, action) : null;
    if (!last || !merged)
      return { action, before: state, cost: costOf(engine, state, action), isHosts, isMerged: false };
    return { action: merged, before: last.before, cost: costOf(engine, last.before, merged), isHosts, isMerged: true };
  }

  function append(entry: Entry): void {
    if (actions.length >= within.actions) throw overLimit('actions', within);
    const size = byteLength(JSON.stringify(entry.action)) + SPARE_BYTES + CHECKPOINT_BYTES / checkpointEvery;
    if (bytes + size > within.bytes) throw overLimit('bytes', within);
    // Taken only now: until another kind of action comes, a run of ticks may still grow.
    if (actions.length > 0 && actions.length % checkpointEvery === 0) {
      const { hash, cost } = checkpointOf(engine, entry.before);
      requireWork(workWith(entry) + cost, within);
      work += cost;
      checkpoints.push({ after: actions.length, hash });
    }
    bytes += size;
    actions.push(entry.action);
  }

  return {
    /** The entry for an action that is about to be played. One that costs too much is refused before it can. */
    prepare(state: unknown, action: unknown, isHosts: boolean): Entry {
      const entry = entryFor(state, action, isHosts);
      requireWork(workWith(entry), within);
      return entry;
    },
    /** Adds the entry of an accepted action, or throws `too-large` and changes nothing. */
    commit(entry: Entry, action: unknown): void {
      if (ticks + ticksIn(action) > within.ticks) throw overLimit('ticks', within);
      if (entry.isMerged) actions[actions.length - 1] = entry.action;
      else append(entry);
      ticks += ticksIn(action);
      work = workWith(entry);
      last = entry;
    },
    /** A copy of the lists, for a game that now stands at this state. */
    listsAt: (state: unknown) => ({
      actions: [...actions],
      checkpoints: [...checkpoints, { after: actions.length, hash: checkpointOf(engine, state).hash }],
    }),
  };
}
