import type { Bot, KeyMap, Replay, Seed } from '@stepcade/core';
import { printable } from '@stepcade/core/internal';
import { createLiveGame } from '@stepcade/runtime';
import type { Game } from '../games';
import { withNotes } from './layout';
import { formatTable } from './output';
import type { Colours } from './paint';
import { show } from './screen';

export interface LiveSettings {
  readonly seed: Seed;
  readonly config: unknown;
  readonly keys: KeyMap<unknown>;
  readonly demo: boolean;
  readonly colours: Colours;
}

/** Plays a real-time game in the terminal, and returns its replay however it ended. */
export async function playLive(
  { engine, bots, live }: Required<Game>,
  { seed, config, keys, demo, colours }: LiveSettings,
): Promise<{ replay: Replay; interrupted: boolean }> {
  const pilot = { bot: Object.values(bots)[0] as Bot<unknown, unknown>, pace: live.pace };
  const game = createLiveGame(engine, { seed, config, ...(demo ? { pilot } : { keys }) });
  const controls = Object.entries(keys).map(([control, binding]) => [control, binding.keys.join(', ')]);
  const help = formatTable('ll', [...controls, ['pause', 'p'], ['quit', 'escape, twice'], ['help', '?']]).split('\n');
  let mode: 'playing' | 'paused' | 'quitting' | 'help' = 'playing';

  const how = await show({
    key(name) {
      if (game.getSnapshot().over) return name === 'enter' || name === 'escape';
      if (name === 'escape' && mode === 'quitting') return true;
      const isGames = mode === 'playing' && game.keyDown(name);
      game.keyUp(name); // a terminal reports no releases, and repeats by itself
      if (isGames) return false;
      if (name === 'escape' && mode !== 'help') mode = 'quitting';
      else if (name === '?' && mode !== 'help') mode = 'help';
      else mode = name === 'p' && mode === 'playing' ? 'paused' : 'playing';
      if (mode === 'playing') game.resume();
      else game.pause();
      return false;
    },
    frame(now, rows) {
      game.frame(now);
      const { view, over } = game.getSnapshot();
      if (mode === 'help') return [colours.bold(`Keys for ${engine.id}`), '', ...help, '', 'Any key goes on.'];
      const notes = {
        playing: [demo ? 'Demo' : '', '? for help'],
        paused: [colours.bold('Paused'), 'Any key goes on'],
        quitting: [colours.bold('Escape again quits'), 'Another key goes on'],
      }[mode];
      const ending = [colours.bold('Game over'), 'Press Enter'];
      return withNotes(
        live.paint(view as never, colours),
        [...(over ? ending : notes), printable(`Game ${seed}`)],
        rows,
      );
    },
  });
  return { replay: game.replay(), interrupted: how === 'interrupted' };
}
