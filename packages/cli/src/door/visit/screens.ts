// The screens as the door shows them.
import { describeScreen, type FantasyLandView, type Screen } from '@stepcade/fantasy-land';
import { inColumns } from './layout';
import type { Talk } from './talk';

export function showScreen(talk: Talk, screen: Screen, view: FantasyLandView): void {
  if (screen === 'help') {
    talk.say(`\n${talk.text('screen.help')}\n\n${inColumns(talk.text('screen.commands'), talk.width)}\n`);
    return;
  }
  const text = describeScreen(screen, view, talk.pack);
  if (screen === 'history' || screen === 'inventory') {
    talk.say(text);
    return;
  }
  const [first, ...rest] = text.split('\n');
  const rival = view.area?.others.find(({ name }) => name === view.encounter?.name);
  talk.heading(first);
  if (screen === 'look' && rival?.portrait) talk.tell(`portrait.${rival.portrait}`);
  if (rest.length > 0) talk.say(rest.join('\n'));
}

/** When this changes, the caller is shown where things stand. */
export const sceneOf = ({ area, encounter, you }: FantasyLandView): string =>
  `${area?.number} ${encounter?.role} ${encounter?.name} ${you?.unread}`;

/** Names the latest champion to a caller who has just come, and to one who is in when the month ends. */
export function announceChampion(talk: Talk, view: FantasyLandView, before: FantasyLandView | undefined): void {
  const champion = view.winners.at(-1);
  if (!champion || champion.month === before?.winners.at(-1)?.month) return;
  talk.heading(talk.text('screen.champion', champion));
  if (before) talk.tell('restarted');
}
