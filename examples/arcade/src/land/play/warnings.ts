// What a player should know beforehand. Actions are tried on the side, so no rule is restated here.
import { type Command, type FantasyLandState, fantasyLand } from 'stepcade/fantasy-land';
import { isCharm, itemName, itemNote, say } from '../texts';
import { curseText } from './help';
import type { Seat } from './seat';

const PURCHASES: readonly Command['type'][] = ['take', 'snoop', 'teleport', 'protect'];

/** The fine that this player would pay at their next log-in, if any. */
export function fineWarnings(state: FantasyLandState, player: string): string[] {
  const away = fantasyLand.step(state, { type: 'logout', player }).state;
  const { events } = fantasyLand.step(away, { type: 'login', player });
  return events.filter(({ type }) => type === 'fined').map(() => say('warning.fine'));
}

/** The turns that a command would take. */
export function turnsFor(seat: Seat, command: Command): number {
  const { player } = seat;
  const after = fantasyLand.step(seat.state(), { type: 'command', player, command }).state;
  return (seat.view().you?.turns ?? 0) - (fantasyLand.view(after, player).you?.turns ?? 0);
}

/** None for a command that is harmless, or that would be refused. */
export function warningsFor(seat: Seat, command: Command): string[] {
  const { player } = seat;
  const view = seat.view();
  const trial = fantasyLand.step(seat.state(), { type: 'command', player, command });
  if (!trial.ok || !view.you) return [];
  if (command.type === 'challenge' && !view.you.items.some(isCharm)) {
    return [`${say('slip.noCharms')} A challenge takes a turn, and only charms can win the duel.`];
  }
  if (command.type === 'quit') {
    return [...(view.encounter ? ['That ends your part in the duel.'] : []), ...fineWarnings(seat.state(), player)];
  }

  const { score } = view.you;
  const cost = score - fantasyLand.status(trial.state, player).score;
  if (!PURCHASES.includes(command.type) || cost <= 0) return [];
  const price = say('warning.cost', { cost, score });
  if (command.type === 'protect') return [curseText(seat.state()), price];
  if (command.type !== 'take') return [price];
  const use = `${itemName(command.item)} ${itemNote(command.item, view)}, by itself, while you carry it.`;
  return [use, price, ...fineWarnings(trial.state, player)];
}
