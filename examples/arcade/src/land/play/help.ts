// The screens that teach the game. Their numbers are the world's own.
import { describeScreen, type FantasyLandState, type FantasyLandView, hostView } from 'stepcade/fantasy-land';
import { el } from '../../page/elements';
import { show } from '../dialog';
import { say } from '../texts';

/** What curses do, and what protection is for. */
export function curseText(state: FantasyLandState): string {
  const { curses, costs, experiencePerWin } = hostView(state).options;
  return (
    `A winner with over ${curses.above} points is cursed one time in ${curses.oneIn}. That costs ${curses.cost} ` +
    `points or, one curse in ${curses.seriousOneIn}, everything. Protection costs ${costs.protection} points and ` +
    `lasts for good: no curses, and ${experiencePerWin} experience for each win.`
  );
}

/** How to play. */
export function showHelp(state: FantasyLandState): void {
  const { resistance, endingPoints, handSize, turnsPerDay } = hostView(state).options;
  const topics = {
    'The aim': say('screen.help'),
    Duels:
      `A rested wizard has resistance ${resistance}. Each charm that you cast is spent, and takes its strength from ` +
      `that, or adds it if it is blocked. At 0 they yield, and the ending that you choose pays ${endingPoints} ` +
      `points. You can carry ${handSize} items.`,
    Curses: curseText(state),
    Days: `Each real day brings ${turnsPerDay} turns, and moves the robots. End day brings the next one at once.`,
    Company:
      'Switch wizard lets someone else join or play, here or in another tab. You can write to each other, and duel.',
    Keys: 'Each button has its own key. In a duel, 1 to 8 cast the charms, from Spark to Vines. Escape closes this.',
  };
  const sections = Object.entries(topics).map(([name, text]) => el('div', '', el('h3', '', name), el('p', '', text)));
  show('How to play', ...sections);
}

/** The charms, what blocks each, and all prices. */
export function showCharms(view: FantasyLandView): void {
  const parts = describeScreen('charms', view).split('\n\n');
  show('Charms and prices', ...parts.map((part) => el(part.includes('\n') ? 'pre' : 'p', '', part)));
}

/** The high scores, who is in, and past champions if there are any. */
export function showStandings(view: FantasyLandView): void {
  const screens = view.winners.length > 0 ? (['scores', 'winners'] as const) : (['scores'] as const);
  show('Standings', ...screens.map((screen) => el('pre', '', describeScreen(screen, view))));
}

/** The news of the land, latest first. */
export function showHistory(view: FantasyLandView): void {
  const lines = describeScreen('history', view).split('\n');
  show('History', ...lines.reverse().map((line) => el('p', '', line)));
}
