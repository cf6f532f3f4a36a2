import { type AnyEngine, hashState, type KeyMap, type Seed } from '@stepcade/core';
import { createReferee, describe, type Position, requireSeat } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import { claimantsOf } from '../keyboard/controls';
import type { Setup } from './message';

/** What is fixed for the length of a session. */
export interface Terms {
  readonly engine: AnyEngine;
  readonly seed: Seed;
  readonly config: unknown;
  readonly start: Position;
  readonly seats: readonly string[];
  /** This peer's seat. A spectator has none. */
  readonly player: string | undefined;
  /** The seats whose inputs come over the network. */
  readonly others: readonly string[];
  readonly setup: Setup;
}

/** Sixty-four bits tell honest peers apart, and a dishonest one could send any hash. */
export const shortHash = (value: unknown): string => hashState(value).slice(0, 16);

export function termsOf(engine: AnyEngine, options: { seed: Seed; config?: unknown; player?: string }): Terms {
  const { seed, player } = options;
  if (!engine.seats) fail('invalid-argument', 'engine', `${describe(engine.id)} has no seats`);
  const referee = createReferee(engine, { seed, config: options.config });
  requireSeat(referee, player, 'player');
  referee.start();
  const { config } = referee;
  const seats = referee.seats as readonly string[];
  return {
    engine,
    seed,
    config,
    start: referee.position(),
    seats,
    player,
    others: seats.filter((seat) => seat !== player),
    setup: {
      game: engine.id,
      rulesVersion: engine.rulesVersion,
      seed: shortHash(`${seed}`),
      options: shortHash(config),
    },
  };
}

/** A key map may serve every seat, but one that is only another seat's would leave the player with dead keys. */
export function requireOwnKeys({ engine, start, player }: Terms, keys: KeyMap<unknown>): void {
  const actions = Object.values(keys).map(({ action }) => engine.parseAction(action));
  if (player === undefined || actions.length === 0) return;
  if (actions.some((action) => claimantsOf(engine, start.state, action).includes(player))) return;
  fail('invalid-argument', 'keys', `none of their actions is for seat ${describe(player)}`);
}
