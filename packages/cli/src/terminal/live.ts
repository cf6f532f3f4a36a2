import type { Replay } from '@stepcade/core';
import { isDraw, printable } from '@stepcade/core/internal';
import type { HostedGame } from '../games/hosted';
import { type HostKeys, helpFor, hostKeysFor } from './controls';
import { type PlaySetup, startGame } from './game';
import { drawerFor } from './layout';
import { createMenu } from './menu';
import type { Colours } from './paint';
import { show } from './screen';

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
export function endingOf({ opponent, demo }: PlaySetup, winners: readonly string[] | undefined): string {
  if (!opponent || !winners) return 'Game over';
  if (isDraw(winners, opponent.seats)) return 'A draw';
  if (!demo && winners.includes(opponent.seats[0])) return 'You win';
  if (!demo && opponent.seats.length === 2) return printable(`${opponent.name} wins`);
  return printable(winners.length === 1 ? `Player ${winners[0]} wins` : `Players ${winners.join(' and ')} win`);
}

/** Plays a game in the terminal, and returns its replay however it ended. */
export async function playLive(
  game: HostedGame,
  setup: PlaySetup,
  colours: Colours,
): Promise<{ replay: Replay; interrupted: boolean }> {
  const draw = await drawerFor(game, colours);
  const playing = startGame(game, setup);
  const { live } = playing;
  const menu = setup.keys || setup.demo ? null : createMenu(playing);
  const hostKeys = hostKeysFor(game, setup);
  const { bold } = colours;
  const help = [bold(printable(`Keys for ${game.title}`)), '', ...helpFor(game, setup), '', 'Any key goes on.'];
  const notes = {
    playing: [setup.demo ? 'Demo' : '', '? for help'],
    paused: [bold('Paused'), 'Any key goes on'],
    quitting: [bold('Escape again quits'), 'Another key goes on'],
  };
  let mode: Mode = 'playing';

  const how = await show({
    key(name) {
      if (hostKeys.quit.includes(name)) return true;
      if (live.getSnapshot().over) return name === 'enter' || name === 'escape';
      if (name === 'escape' && mode === 'quitting') return true;
      if (mode === 'playing' && (menu ?? playing).press(name)) return false;
      mode = modeAfter(mode, name, hostKeys);
      if (mode === 'playing') live.resume();
      else live.pause();
      return false;
    },
    frame(now, rows) {
      live.frame(now);
      const { view, over, winners } = live.getSnapshot();
      if (mode === 'help') return help;
      const status = over ? [bold(endingOf(setup, winners)), 'Press Enter'] : notes[mode];
      const captions = [...status, printable(`Game ${setup.seed}`)];
      if (!menu || over) return draw(view, captions, rows);
      const picture = draw(view, captions, rows - MENU_LINES);
      return [...picture, ...menu.lines(rows - picture.length, colours)];
    },
  });
  return { replay: live.replay(), interrupted: how === 'interrupted' };
}
