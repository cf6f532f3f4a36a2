import type { Replay } from '@stepcade/core';
import { printable } from '@stepcade/core/internal';
import type { HostedGame } from '../games/hosted';
import { type HostKeys, helpFor, hostKeysFor } from './controls';
import { drawerFor } from './layout';
import { createMenu } from './menu';
import type { Colours } from './paint';
import { show } from './screen';
import { type Sitting, startSession } from './session';

type Mode = 'playing' | 'paused' | 'quitting' | 'help';

/** The fewest lines that a menu gets, however tall the picture is. */
const MENU_LINES = 3;

/** What a key leads to if the game has no use for it. */
function modeAfter(mode: Mode, key: string, { pause, help }: HostKeys): Mode {
  if (mode === 'help') return 'playing';
  if (key === 'escape') return 'quitting';
  if (help.includes(key)) return 'help';
  return pause.includes(key) && mode === 'playing' ? 'paused' : 'playing';
}

/** How a game ended, in a few words. */
export function endingOf({ opponent, demo }: Sitting, winners: readonly string[] | undefined): string {
  if (!opponent || !winners) return 'Game over';
  if (winners.length !== 1) return 'A draw';
  if (demo) return printable(`Player ${winners[0]} wins`);
  return winners[0] === opponent.seats[0] ? 'You win' : printable(`${opponent.name} wins`);
}

/** Plays a game in the terminal, and returns its replay however it ended. */
export async function playLive(
  game: HostedGame,
  sitting: Sitting,
  colours: Colours,
): Promise<{ replay: Replay; interrupted: boolean }> {
  const draw = await drawerFor(game, colours);
  const session = startSession(game, sitting);
  const menu = sitting.keys || sitting.demo ? null : createMenu(session);
  const hostKeys = hostKeysFor(game, sitting);
  const { bold } = colours;
  const help = [bold(printable(`Keys for ${game.title}`)), '', ...helpFor(game, sitting), '', 'Any key goes on.'];
  const notes = {
    playing: [sitting.demo ? 'Demo' : '', '? for help'],
    paused: [bold('Paused'), 'Any key goes on'],
    quitting: [bold('Escape again quits'), 'Another key goes on'],
  };
  let mode: Mode = 'playing';

  const how = await show({
    key(name) {
      if (hostKeys.quit.includes(name)) return true;
      if (session.getSnapshot().over) return name === 'enter' || name === 'escape';
      if (name === 'escape' && mode === 'quitting') return true;
      if (mode === 'playing' && (menu ?? session).press(name)) return false;
      mode = modeAfter(mode, name, hostKeys);
      if (mode === 'playing') session.resume();
      else session.pause();
      return false;
    },
    frame(now, rows) {
      session.frame(now);
      const { view, over, winners } = session.getSnapshot();
      if (mode === 'help') return help;
      const status = over ? [bold(endingOf(sitting, winners)), 'Press Enter'] : notes[mode];
      const captions = [...status, printable(`Game ${sitting.seed}`)];
      if (!menu || over) return draw(view, captions, rows);
      const picture = draw(view, captions, rows - MENU_LINES);
      return [...picture, ...menu.lines(rows - picture.length, colours)];
    },
  });
  return { replay: session.replay(), interrupted: how === 'interrupted' };
}
