// A caller's time at the prompt, from the log-in to the goodbye.
import {
  type Command,
  drawMap,
  type FantasyLandEvent,
  type FantasyLandView,
  narrate,
  type ParsedCommand,
  parseCommand,
} from '@stepcade/fantasy-land';
import type { Store } from '../world/store';
import { fitMap } from './layout';
import type { Inbox } from './notices';
import { announceChampion, sceneOf, showScreen } from './screens';
import type { Talk } from './talk';
import { type Outcome, type Turn, takeTurn } from './turn';

export async function play(store: Store, talk: Talk, inbox: Inbox, seat: Pick<Turn, 'player' | 'node'>): Promise<void> {
  const act = (command?: Command, isWarned?: boolean) =>
    store.change((land) => takeTurn(land, { ...seat, command, isWarned }));

  const arrival = await act();
  let { view } = arrival;
  const ownName = () => view.you?.name ?? seat.player;
  const inWords = (events: readonly FantasyLandEvent[]) =>
    events
      .filter(({ type }) => type !== 'loggedIn' && type !== 'loggedOut')
      .map((event) => narrate(event, ownName(), talk.pack));

  /** Tells what happened and, unless the caller is about to `look`, what has changed since the view `before`. */
  function report(outcome: Outcome, before: FantasyLandView | undefined, isLooking = false): void {
    view = outcome.view;
    announceChampion(talk, view, before);
    for (const text of inWords([...inbox.take(), ...outcome.events])) talk.say(text);
    if (outcome.reason) talk.tell(`reason.${outcome.reason}`);
    if (!view.you?.loggedIn) return;
    const hasBoughtMap = outcome.events.some(({ type }) => type === 'boughtMap');
    if (hasBoughtMap && view.map) talk.say(fitMap(drawMap(view.map), talk.width));
    if (!isLooking && (!before || sceneOf(before) !== sceneOf(view))) showScreen(talk, 'look', view);
    if (view.you.turns === 0 && before?.you?.turns !== 0) talk.tell('screen.outOfTurns', view.you);
  }

  async function perform(command: Command): Promise<void> {
    const outcome = await act(command);
    report(outcome, view);
    if (outcome.warnings.length === 0) return;
    for (const { key, details } of outcome.warnings) talk.tell(key, details);
    if (await talk.confirm('warning.confirm')) report(await act(command, true), view);
    else talk.tell('slip.cancelled');
  }

  async function nextWish(): Promise<ParsedCommand> {
    if (view.encounter?.role === 'winner') return parseCommand('ending', view, talk.pack);
    const minutes = talk.minutesLeft();
    const prompt = Number.isFinite(minutes) ? 'screen.timedPrompt' : 'screen.prompt';
    const typed = await talk.ask(prompt, { turns: view.you?.turns, minutes });
    const wish = parseCommand(typed, view, talk.pack);
    if (wish.type !== 'error') return wish;
    // Whoever or whatever they named may have come while they sat at the prompt.
    report(await act(), view);
    return parseCommand(typed, view, talk.pack);
  }

  if (view.you?.loggedIn) {
    talk.showPicture('welcome');
    talk.tell('screen.welcome', view.you);
  }
  report(arrival, undefined);
  talk.listen(() => inWords(inbox.take()).join('\n'));

  while (view.you?.loggedIn) {
    let wish = await nextWish();
    while (wish.type === 'question') wish = wish.answer(await talk.pose(wish.text, wish.choices));
    if (wish.type === 'error') {
      talk.say(wish.text);
    } else if (wish.type === 'command') {
      await perform(wish.command);
    } else {
      report(await act(), view, wish.screen === 'look');
      showScreen(talk, wish.screen, view);
    }
  }
  talk.tell('screen.goodbye', { name: ownName() });
}
