import {
  type FantasyLandAction,
  type FantasyLandEvent,
  fantasyLand,
  narrate,
  textOf,
  wizardTexts,
} from 'stepcade/fantasy-land';
import { type CueTable, playCue } from '../audio/cues';
import { saveReplayButton } from '../page/download';
import { el } from '../page/elements';
import { keyOf } from '../play/bindings';
import { createStats } from '../stage/stats';
import { type Choice, choiceButton, choiceGroups } from './choices';
import { offersOf } from './commands';
import { joinForm } from './join';
import { landStats, placeMap, placeText } from './place';
import { arrival, type LandGame, newWorld, nextDay, PLAYER, worldSlot } from './world';

const JOURNAL_LENGTH = 60;

const sounds: CueTable<FantasyLandEvent> = {
  moved: { sound: 'move' },
  teleported: { sound: 'prize' },
  took: { sound: 'turn' },
  left: { sound: 'land' },
  challenged: { sound: 'warning' },
  charmed: { sound: 'clear' },
  ended: { sound: 'prize' },
  cursed: { sound: 'setback', delay: 0.5 },
  newDay: { sound: 'level' },
};

/** The stored world, or a new one once the player has given a name. */
export function landScreen(signal: AbortSignal): HTMLElement {
  const game = worldSlot.read() ?? newWorld();
  const section = el('section', 'sheet');
  const enter = () => section.replaceChildren(...visit(game, signal));
  if (game.getSnapshot().view.you) enter();
  else section.append(joinForm(game, enter));
  return section;
}

function visit(game: LandGame, signal: AbortSignal): HTMLElement[] {
  const view = () => game.getSnapshot().view;
  const stats = createStats();
  const date = el('p', 'quiet');
  const place = el('div', 'panel');
  const chart = el('div', 'panel');
  const journal = Object.assign(el('div', 'journal'), { role: 'log' });
  const sleep: Choice = { group: 'Day', label: 'Next day', key: 'n', perform: () => act(nextDay(view().date)) };
  let choices: Choice[] = [];

  /** Plays the actions in order, up to the first that is refused. */
  function act(actions: readonly FantasyLandAction[]): void {
    const lines: string[] = [];
    for (const action of actions) {
      const step = game.dispatch(action);
      if (!step.ok) {
        lines.push(textOf(wizardTexts, `reason.${step.reason}`));
        break;
      }
      for (const event of fantasyLand.visibleEvents(step.events, PLAYER)) {
        lines.push(narrate(event, view().you?.name ?? ''));
        playCue(sounds[event.type] ?? null);
      }
    }
    if (view().you?.turns === 0) lines.push('No turns are left today. The next day brings more.');
    journal.prepend(el('p', '', lines.join('\n')));
    journal.children[JOURNAL_LENGTH]?.remove();
    worldSlot.write(game.replay());
    show();
  }

  function show(): void {
    const legal = fantasyLand.legalActions(game.state, PLAYER);
    const commands = legal.flatMap((action) => (action.type === 'command' ? [action.command] : []));
    choices = offersOf(commands, view()).map((offer) => ({
      ...offer,
      perform: () => act([{ type: 'command', player: PLAYER, command: offer.command }]),
    }));
    if (!view().you?.loggedIn) choices.push({ group: 'Do', label: 'Set out', key: 's', perform: () => act(arrival) });
    date.textContent = `${view().world}, ${view().date}`;
    stats.show(landStats(view()));
    place.replaceChildren(placeText(view()), ...choiceGroups(choices));
    const legend = el('p', 'quiet', 'Gold is you, green is a find, squares hold devices, and triangles are stairs.');
    chart.replaceChildren(...placeMap(view()), legend);
    chart.hidden = !view().map;
  }

  const onKeyDown = (event: KeyboardEvent) => {
    const choice = [sleep, ...choices].find(({ key }) => key === keyOf(event));
    if (!choice) return;
    event.preventDefault();
    if (!event.repeat) choice.perform();
  };
  addEventListener('keydown', onKeyDown, { signal });
  if (view().you?.loggedIn) show();
  else act(arrival);

  const title = el('div', 'title', el('h1', '', 'Fantasy Land'), date);
  const tools = el('div', 'row', choiceButton(sleep), saveReplayButton(game.replay));
  const story = el('div', 'panel story', el('h3', '', 'Journal'), journal);
  return [el('div', 'land-top', title, stats.element, tools), el('div', 'land', place, story, chart)];
}
