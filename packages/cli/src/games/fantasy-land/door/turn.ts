// One exchange between a caller and the world.
import {
  type Command,
  type FantasyLandEvent,
  type FantasyLandReason,
  type FantasyLandView,
  fantasyLand,
} from '@stepcade/fantasy-land';
import type { Land } from '../land/store';
import { type Warning, warningsFor } from './warnings';

export interface Turn {
  readonly player: string;
  readonly node: number | undefined;
  /** With none, the caller only looks. */
  readonly command?: Command;
  /** Whether they have had the command's warnings. */
  readonly isWarned?: boolean;
}

export interface Outcome {
  readonly view: FantasyLandView;
  readonly events: readonly FantasyLandEvent[];
  readonly reason?: FantasyLandReason;
  /** If there are any, the command has not been played. */
  readonly warnings: readonly Warning[];
}

/** Logs in if need be, as after midnight, and then plays the command unless it needs a warning. */
export function takeTurn(land: Land, { player, node, command, isWarned }: Turn): Outcome {
  const isIn = fantasyLand.view(land.state, player).you?.loggedIn;
  const steps = isIn ? [] : [land.step({ type: 'login', player, node })];
  const warnings = command && !isWarned ? warningsFor(land.state, player, command) : [];
  if (command && warnings.length === 0 && steps.every(({ ok }) => ok))
    steps.push(land.step({ type: 'command', player, command }));

  const events = steps.flatMap((step) => fantasyLand.visibleEvents(step.events, player));
  const [reason] = steps.flatMap((step) => (step.ok ? [] : step.reason));
  return { view: fantasyLand.view(land.state, player), events, reason, warnings };
}
