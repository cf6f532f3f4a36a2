// Whether a replay is of the very game that was demanded, and has the result that it claims.
import type { AnyEngine, Seed } from '../contract';
import { describe } from '../error';
import { differenceOf } from '../values';
import { configIn, versionsOf } from '../versions';
import type { Replay } from './format';

interface Demands {
  readonly seed?: Seed;
  /** Options, or `'any'`. */
  readonly config: unknown;
  readonly rulesVersion?: number;
  readonly player?: string;
}

/** What is wrong with the replay's set-up, or null. `engine` is the one that plays it, and `newest` may be a later one. */
export function setupFault(newest: AnyEngine, engine: AnyEngine, replay: Replay, demands: Demands): string | null {
  const { seed, config, rulesVersion, player } = demands;
  if (rulesVersion !== undefined && rulesVersion !== replay.rulesVersion) {
    return `The replay has rules version ${replay.rulesVersion}, and this is played under version ${rulesVersion}`;
  }
  if (seed !== undefined && `${seed}` !== `${replay.seed}`) {
    // The demanded seed may be a secret, and this message may be shown to the entrant.
    return `The replay has seed ${describe(replay.seed)}, which is not the one demanded`;
  }
  const difference = config === 'any' ? null : optionsFault([engine, ...versionsOf(newest)], replay.config, config);
  if (difference) return `The replay has other options than those demanded: ${difference}`;
  if (player !== undefined && player !== replay.player) {
    return `The replay's player is ${describe(replay.player)}, not ${describe(player)}`;
  }
  return null;
}

/** Compares options as the first version that knows both reads them, since a demand may name one that came later. */
function optionsFault(versions: readonly AnyEngine[], played: unknown, demanded: unknown): string | null {
  for (const version of versions) {
    const actual = configIn(version, played);
    const wanted = configIn(version, demanded);
    if (actual === undefined || wanted === undefined) continue;
    const difference = differenceOf(actual, wanted);
    return difference && `config${difference}`;
  }
  return 'they are of another rules version';
}

/** What is untrue in a claimed result. A replay from before its game had seats names no winners, which is no lie. */
export function resultFault(claimed: Replay['result'], real: Replay['result']): string | null {
  if (real.score !== claimed.score) {
    return `The replay claims a score of ${claimed.score}, but its actions score ${real.score}`;
  }
  if (real.over !== claimed.over) {
    return `The replay claims that the game ${claimed.over ? 'is' : 'is not'} over, which is untrue`;
  }
  if (claimed.winners && !haveSameSeats(claimed.winners, real.winners)) {
    return `The replay names other winners than its actions give: ${real.winners?.join(', ') || 'nobody'} won`;
  }
  return null;
}

const haveSameSeats = (claimed: readonly string[], real: readonly string[] | undefined) =>
  claimed.length === real?.length && real.every((seat) => claimed.includes(seat));
