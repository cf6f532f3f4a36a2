// One caller's visit, from the opening screen to the goodbye.
import {
  type Command,
  describeView,
  drawMap,
  type FantasyLandView,
  fantasyLand,
  narrate,
  type TextPack,
} from '@stepcade/fantasy-land';
import type { Account } from '../land/accounts';
import type { Land, Store } from '../land/store';
import { admit, enrol } from './joining';
import { Hangup, type Line } from './line';
import { createTalk, type Talk } from './talk';
import { interpret, type Screen } from './words';

export interface Visitor extends Account {
  readonly node: number | null;
}

export async function visit(store: Store, line: Line, pack: TextPack, visitor: Visitor): Promise<void> {
  const talk = createTalk(line, pack);
  talk.heading(talk.text('screen.opening'));
  const { player, isNew, isFree } = await admit(store, visitor);
  if (!isFree) return talk.tell('reason.already-logged-in');
  try {
    if (!isNew || (await enrol(store, talk, player, visitor.alias ?? visitor.name)))
      await play(store, talk, player, visitor.node ?? undefined);
  } catch (error) {
    if (!(error instanceof Hangup)) throw error;
    await store.change((land) => land.step({ type: 'logout', player }));
    if (error.why !== 'closed') talk.say(`\n${talk.text(`screen.${error.why}`)}`);
  }
}

async function play(store: Store, talk: Talk, player: string, node: number | undefined): Promise<void> {
  /** Logs in if need be, as after midnight, and plays a command if there is one. It returns once that is on disk. */
  const act = (command?: Command) =>
    store.change((land: Land) => {
      const arrival = fantasyLand.view(land.state, player).you?.loggedIn
        ? null
        : land.step({ type: 'login', player, node });
      const step = command && arrival?.ok !== false ? land.step({ type: 'command', player, command }) : null;
      const steps = [arrival, step].filter((each) => each !== null);
      const events = fantasyLand.visibleEvents(
        steps.flatMap((each) => [...each.events]),
        player,
      );
      const [reason] = steps.flatMap((each) => (each.ok ? [] : each.reason));
      return { view: fantasyLand.view(land.state, player), events, reason };
    });

  let result = await act();
  let command: Command | undefined;
  if (result.view.you?.loggedIn) talk.tell('screen.welcome', result.view.you);
  for (let before: FantasyLandView | null = null; ; ) {
    const { view, events, reason } = result;
    const name = view.you?.name ?? player;
    for (const event of events)
      if (event.type !== 'loggedIn' && event.type !== 'loggedOut') talk.say(narrate(event, name, talk.pack));
    if (reason) talk.tell(`reason.${reason}`);
    if (!view.you?.loggedIn) return talk.tell('screen.goodbye', { name });
    if (command?.type === 'map' && view.map && !reason) talk.say(drawMap(view.map));
    if (!before || sceneOf(before) !== sceneOf(view)) showScreen(talk, 'look', view);
    if (view.you.turns === 0 && before?.you?.turns !== 0) talk.tell('screen.outOfTurns', view.you);
    before = view;

    const wish = await nextWish(talk, view);
    command = typeof wish === 'object' ? wish : undefined;
    result = await act(command);
    if (typeof wish !== 'string') continue;
    showScreen(talk, wish, result.view);
    if (wish === 'look') before = result.view;
  }
}

/** When this changes, the caller is shown where things stand. */
const sceneOf = ({ area, encounter, you }: FantasyLandView) =>
  `${area?.number} ${encounter?.role} ${encounter?.name} ${you?.unread}`;

async function nextWish(talk: Talk, view: FantasyLandView): Promise<Command | Screen | undefined> {
  if (view.encounter?.role === 'winner') {
    const choice = await talk.choose([1, 2, 3, 4].map((value) => ({ label: talk.text(`ending.${value}`), value })));
    return choice === undefined ? undefined : { type: 'ending', choice };
  }
  const minutes = talk.minutesLeft();
  const prompt = Number.isFinite(minutes) ? 'screen.timedPrompt' : 'screen.prompt';
  return interpret(await talk.ask(prompt, { turns: view.you?.turns, minutes }), view, talk);
}

function showScreen(talk: Talk, screen: Screen, view: FantasyLandView): void {
  if (screen === 'help') {
    talk.say(`
${talk.text('screen.help')}

${talk.text('screen.commands')}
`);
  } else if (screen === 'history') {
    for (const entry of view.history)
      talk.say(`${entry.date ?? ''} ${talk.text(`news.${entry.kind}`, { ...entry, variant: 0 })}`);
  } else {
    const [first, ...rest] = describeView(
      screen === 'look' ? view : { ...view, area: null, you: null },
      talk.pack,
    ).split('\n');
    const rival = view.area?.others.find(({ name }) => name === view.encounter?.name);
    talk.heading(first);
    if (screen === 'look' && rival?.portrait) talk.tell(`portrait.${rival.portrait}`);
    talk.say(rest.join('\n'));
  }
}
