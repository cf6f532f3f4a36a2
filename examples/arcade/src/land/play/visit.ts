import { el } from '../../page/elements';
import { createStats } from '../../stage/stats';
import { landStats, placeMap, placeText } from '../place';
import { say } from '../texts';
import { daysAhead } from '../world/calendar';
import { currentWorld } from '../world/store';
import { adviceFor } from './advice';
import { createJournal } from './journal';
import { createPanel } from './panel';
import { placeTexts } from './place-texts';
import { seatOf } from './seat';

const CLOCK_CHECK_MS = 30_000;

/** Brings a player in, and shows them the land until the signal aborts. `refresh` is for when the world has changed. */
export function visit(player: string, refresh: () => void, leave: () => void, signal: AbortSignal) {
  const seat = seatOf(player);
  const name = el('h1');
  const date = el('p', 'quiet');
  const stats = createStats();
  const place = Object.assign(el('div', 'panel whereabouts'), {
    role: 'status',
    ariaLabel: 'Where you are',
    tabIndex: 0,
  });
  const advice = Object.assign(el('p', 'advice'), { role: 'status' });
  const chart = el('div', 'panel chart');
  const legend = el('p', 'quiet', 'Gold is you, green is a find, squares hold devices, and triangles are stairs.');
  const journal = createJournal(player);
  const groups = createPanel(seat, { refresh, leave, explain: journal.add }, signal);

  function draw(): void {
    const view = seat.view();
    if (!view.you) return;
    const ahead = daysAhead(currentWorld()) > 0 ? ', ahead of your clock' : '';
    name.textContent = `${view.you.name} of the ${say(`side.${view.you.side}`)}`;
    date.textContent = `${view.world}, ${view.date}${ahead}`;
    stats.show(landStats(view));
    replaceIfChanged(place, placeText(view, placeTexts(view)));
    replaceIfChanged(advice, new Text(adviceFor(seat.state(), view)));
    chart.replaceChildren(...placeMap(view), legend);
    journal.follow(currentWorld().log, view.you.name);
    for (const group of groups) group.draw();
  }

  /** Only a tab that is in view begins a day, so that two seldom do it at once. */
  function checkClock(): void {
    if (document.hidden) return;
    seat.host();
    refresh();
  }

  const timer = setInterval(checkClock, CLOCK_CHECK_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
  document.addEventListener('visibilitychange', checkClock, { signal });
  seat.host();

  const top = el('div', 'land-top', el('div', 'title', name, date), stats.element);
  const buttons = el('div', 'buttons', advice, ...groups.map((group) => group.element));
  return { element: el('div', 'land', top, place, journal.element, buttons, chart), draw };
}

/** A screen reader speaks a status each time that it is replaced. */
function replaceIfChanged(status: HTMLElement, content: Node): void {
  if (status.textContent === content.textContent) return;
  status.replaceChildren(content);
  status.scrollTop = 0;
}
