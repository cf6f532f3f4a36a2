// One exchange between a caller and the world.
import {
  type Command,
  type FantasyLandEvent,
  type FantasyLandReason,
  type FantasyLandState,
  type FantasyLandView,
  fantasyLand,
} from '@stepcade/fantasy-land';
import type { Land } from '../world/store';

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

// What a caller should know before a command is played. It is tried on the side, so no rule is restated here.

export interface Warning {
  readonly key: 'warning.cost' | 'warning.fine';
  readonly details?: object;
}

const PURCHASES: readonly Command['type'][] = ['take', 'map', 'snoop', 'teleport', 'protect'];

const scoreOf = (state: FantasyLandState, player: string) => fantasyLand.view(state, player).you?.score ?? 0;

function isFinedOnReturn(state: FantasyLandState, player: string): boolean {
  const away = fantasyLand.step(state, { type: 'logout', player }).state;
  return fantasyLand.step(away, { type: 'login', player }).events.some(({ type }) => type === 'fined');
}

/** None for a command that would be refused. */
export function warningsFor(state: FantasyLandState, player: string, command: Command): Warning[] {
  if (command.type === 'quit') return isFinedOnReturn(state, player) ? [{ key: 'warning.fine' }] : [];
  if (!PURCHASES.includes(command.type)) return [];
  const trial = fantasyLand.step(state, { type: 'command', player, command });
  if (!trial.ok) return [];

  const warnings: Warning[] = [];
  const score = scoreOf(state, player);
  const cost = score - scoreOf(trial.state, player);
  if (cost > 0) warnings.push({ key: 'warning.cost', details: { cost, score } });
  if (command.type === 'take' && isFinedOnReturn(trial.state, player)) warnings.push({ key: 'warning.fine' });
  return warnings;
}
