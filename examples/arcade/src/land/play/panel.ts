// All the buttons of a visit, and their keys.
import { keyOf } from '../../play/bindings';
import { confirm, dialog } from '../dialog';
import { reasonText } from '../texts';
import { endDay } from '../world/calendar';
import { showWorldMenu } from '../world-menu';
import { createCommands } from './commands';
import { type Control, createControls } from './controls';
import { showCharms, showHelp, showHistory, showStandings } from './help';
import { recipientsOf, showMailForm } from './mail';
import type { Seat } from './seat';
import { CHARM_KEYS, VERBS, WAYS } from './verbs';
import { fineWarnings } from './warnings';

/** What the buttons need of the screen. */
interface Screen {
  /** Shows the world after a change. */
  readonly refresh: () => void;
  /** Says why something cannot be done. */
  readonly explain: (reason: string) => void;
  /** Goes back to the gate. */
  readonly leave: () => void;
}

/** The groups of buttons. Their keys work until the signal aborts. */
export function createPanel(seat: Seat, { refresh, explain, leave }: Screen, signal: AbortSignal) {
  const { attempt, controlFor } = createCommands(seat, refresh, explain);

  function mailObstacle(): string | undefined {
    const [name] = recipientsOf(seat);
    if (!name) return 'There is nobody to write to. Switch wizard lets another person join.';
    const refusal = seat.refusalOf({ type: 'write', name, text: '?' });
    // A full mailbox is a matter for the form, where another recipient can be chosen.
    return refusal && !refusal.startsWith('mail') ? reasonText(refusal) : undefined;
  }

  function askToEndDay(): void {
    const turns = seat.view().you?.turns ?? 0;
    const effect = `Tomorrow begins at once, for every wizard. Duels end, and so do your ${turns} unused turns.`;
    confirm('End the day', [effect, ...fineWarnings(seat.state(), seat.player)], () => {
      seat.host(endDay);
      refresh();
    });
  }

  const switchWizard = () => (seat.view().you?.loggedIn ? attempt('Switch wizard', { type: 'quit' }) : leave());

  const doings: Control[] = [
    ...VERBS.map(controlFor),
    { label: 'Write', key: 'm', obstacle: mailObstacle, perform: () => showMailForm(seat, refresh) },
    { label: 'End day', key: 'n', perform: askToEndDay },
  ];
  const menu: Control[] = [
    { label: 'Help', key: 'h', perform: () => showHelp(seat.state()) },
    { label: 'Charms', key: 'i', perform: () => showCharms(seat.view()) },
    { label: 'Standings', key: 'l', perform: () => showStandings(seat.view()) },
    { label: 'History', key: 'j', perform: () => showHistory(seat.view()) },
    { label: 'Switch wizard', key: 'q', perform: switchWizard },
    { label: 'World', key: 'o', perform: () => showWorldMenu(refresh, seat.player) },
  ];
  const groups = [
    createControls('Go', WAYS.map(controlFor), explain),
    createControls('Do', doings, explain),
    createControls('Menu', menu, explain),
  ];

  function onKeyDown(event: KeyboardEvent): void {
    if (dialog.open) return;
    const key = keyOf(event);
    const button = groups.map((group) => group.buttonFor(key)).find(Boolean);
    const [charm] = [...CHARM_KEYS].find(([, digit]) => digit === key) ?? [];
    if (button || charm) event.preventDefault();
    if (event.repeat) return;
    button?.click();
    if (charm) attempt('Cast', { type: 'use', item: charm });
  }

  addEventListener('keydown', onKeyDown, { signal });
  return groups;
}
