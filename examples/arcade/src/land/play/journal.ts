import { type FantasyLandEvent, fantasyLand, narrate } from 'stepcade/fantasy-land';
import { type CueTable, playCue } from '../../audio/cues';
import { el } from '../../page/elements';
import type { LogEntry } from '../world/world';

const LENGTH = 100;

const sounds: CueTable<FantasyLandEvent> = {
  moved: { sound: 'move' },
  teleported: { sound: 'prize' },
  took: { sound: 'turn' },
  left: { sound: 'land' },
  challenged: { sound: 'warning' },
  charmed: { sound: 'clear' },
  ended: { sound: 'prize' },
  cursed: { sound: 'setback', delay: 0.5 },
  gotMail: { sound: 'turn' },
  newDay: { sound: 'level' },
};

/** What one player has seen happen, latest first. */
export function createJournal(player: string) {
  const element = Object.assign(el('div', 'journal'), { role: 'log', ariaLabel: 'Journal', tabIndex: 0 });
  let last: LogEntry | undefined;

  /** The map is handed over at each visit, which is no news. */
  const seenIn = ({ events }: LogEntry) =>
    fantasyLand.visibleEvents(events, player).filter(({ type }) => type !== 'boughtMap');

  /** Adds a line, and brings it into view. */
  function add(text: string): void {
    element.prepend(el('p', '', text));
    element.children[LENGTH]?.remove();
    element.scrollTop = 0;
  }

  /** Tells what is new in a world's log. Of a log that it has not seen, it tells the player's past, without sound. */
  function follow(log: readonly LogEntry[], name: string): void {
    const told = last ? log.lastIndexOf(last) : -1;
    const joined = log.findLastIndex(({ action }) => action.type === 'join' && action.player === player);
    if (told < 0) element.replaceChildren();
    const news = log.slice(Math.max(told + 1, joined)).map(seenIn);
    for (const events of news.filter(({ length }) => length > 0).slice(-LENGTH)) {
      add(events.map((event) => narrate(event, name)).join('\n'));
      if (told >= 0) for (const { type } of events) playCue(sounds[type] ?? null);
    }
    last = log.at(-1);
  }

  return { element, add, follow };
}
