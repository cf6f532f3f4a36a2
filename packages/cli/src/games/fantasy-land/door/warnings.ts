// What a caller should know before a command is played. It is tried on the side, so no rule is restated here.
import { type Command, type FantasyLandState, fantasyLand } from '@stepcade/fantasy-land';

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
