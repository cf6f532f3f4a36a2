// From a press to a command: asking which, warning, sending, and showing the answer.
import { type Command, type FantasyLandEvent, narrate } from 'stepcade/fantasy-land';
import { el } from '../../page/elements';
import { choose, confirm, show } from '../dialog';
import { reasonText } from '../texts';
import type { Control } from './controls';
import type { Seat } from './seat';
import type { Offer, Verb } from './verbs';
import { turnsFor, warningsFor } from './warnings';

/** What is too long for a glance at the journal, by the title that it is shown under. */
const READINGS: Partial<Record<FantasyLandEvent['type'], string>> = {
  read: 'A message',
  snooped: 'The ear trumpet',
  story: 'The telephone',
  cursed: 'A curse',
};

/** A player's commands. `refresh` is called after each, and `explain` with the reason for a refusal. */
export function createCommands(seat: Seat, refresh: () => void, explain: (reason: string) => void) {
  function send(command: Command): void {
    const { events, reason } = seat.send(command);
    refresh();
    if (reason) explain(reasonText(reason));
    for (const event of events) {
      const title = READINGS[event.type];
      if (title) show(title, el('p', '', narrate(event, seat.view().you?.name ?? '')));
    }
  }

  /** Sends a command, once the player has heard any warnings about it. */
  function attempt(label: string, command: Command): void {
    confirm(label.trim(), warningsFor(seat, command), () => send(command));
  }

  function askWhich(verb: Verb, offers: readonly Offer[]): void {
    const title = verb.title?.(seat.view()) ?? verb.label;
    const choices = offers.map((offer) => {
      const refusal = seat.refusalOf(offer.command);
      const perform = () => attempt(`${title} ${offer.label}`, offer.command);
      return { ...offer, note: refusal ? reasonText(refusal) : offer.note, perform };
    });
    const takesTurn = offers.some(({ command }) => turnsFor(seat, command) > 0);
    choose(title, choices, ...(takesTurn ? ['This takes a turn.'] : []));
  }

  function controlFor(verb: Verb): Control {
    const offers = () => verb.offers(seat.view());
    return {
      label: verb.label,
      key: verb.key,
      object: () => verb.object?.(seat.view()) ?? (offers().length === 1 ? offers()[0].label : undefined),
      obstacle() {
        const refusals = offers().map(({ command }) => seat.refusalOf(command));
        if (refusals.includes(undefined)) return undefined;
        return refusals[0] ? reasonText(refusals[0]) : verb.none;
      },
      perform() {
        const [first, ...others] = offers();
        if (others.length > 0) askWhich(verb, offers());
        else attempt(`${verb.label} ${first.label}`, first.command);
      },
    };
  }

  return { attempt, controlFor };
}
