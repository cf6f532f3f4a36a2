import { createRecorder, type Replay, type Step, verifyReplay } from 'stepcade/core';
import {
  type FantasyLandAction,
  type FantasyLandEvent,
  type FantasyLandOptions,
  type FantasyLandReason,
  type FantasyLandState,
  fantasyLand,
} from 'stepcade/fantasy-land';

/** A world's whole past, from its first day. */
export type LandReplay = Replay<FantasyLandOptions, FantasyLandAction>;

/** An accepted action, and what came of it. */
export interface LogEntry {
  readonly action: FantasyLandAction;
  readonly events: readonly FantasyLandEvent[];
}

/** A world in play. It is recorded as it goes, so no step plays its past again. */
export interface World {
  readonly seed: LandReplay['seed'];
  readonly state: FantasyLandState;
  readonly log: readonly LogEntry[];
  play(action: FantasyLandAction): Step<FantasyLandState, FantasyLandEvent, FantasyLandReason>;
  replay(): LandReplay;
}

/** A world that has been played already, which a limit on work could only lose. */
export const OWN_LIMITS = { work: Infinity };

/** A world on which nothing has been played. */
export function createWorld({ seed, config, player }: Pick<LandReplay, 'seed' | 'config' | 'player'>): World {
  const recorder = createRecorder(fantasyLand, { seed, config, player, limits: OWN_LIMITS });
  const log: LogEntry[] = [];
  return {
    seed,
    get state() {
      return recorder.state;
    },
    log,
    play(action) {
      const step = recorder.step(action);
      if (step.ok) log.push({ action, events: step.events });
      return step;
    },
    replay: recorder.replay,
  };
}

/** The world that a replay holds. It throws if the replay does not verify. */
export function loadWorld(text: string, limits?: typeof OWN_LIMITS): World {
  const verdict = verifyReplay(fantasyLand, text, { limits });
  if (!verdict.ok) throw new Error(verdict.message);
  const world = createWorld(verdict.replay);
  for (const action of verdict.replay.actions) world.play(action);
  return world;
}

/** What can still be played of a damaged replay. Null if its seed, its options or its list of actions is lost. */
export function rescueWorld(text: string): World | null {
  try {
    const replay: LandReplay = JSON.parse(text);
    const world = createWorld(replay);
    for (const action of replay.actions.filter(isWellFormed)) world.play(action);
    return world;
  } catch {
    return null;
  }
}

function isWellFormed(action: unknown): boolean {
  try {
    fantasyLand.parseAction(action);
    return true;
  } catch {
    return false;
  }
}
