import { type Replay, TICKS_PER_SECOND } from '@stepcade/core';
import { clockText } from '@stepcade/core/internal';
import { createClock, openTimeline } from '@stepcade/runtime';
import type { HostedGame } from '../games/hosted';
import { drawerFor } from './layout';
import type { Colours } from './paint';
import { show } from './screen';

const JUMP = 5 * TICKS_PER_SECOND;

/** Plays a replay back in the terminal. */
export async function watch(game: HostedGame, replay: Replay, colours: Colours): Promise<void> {
  const { engine } = game;
  const draw = await drawerFor(game, colours);
  const { duration, stateAt } = openTimeline(engine, replay);
  const clock = createClock();
  let at = 0;
  let isPaused = false;
  const go = (ticks: number) => {
    at = Math.max(0, Math.min(duration, at + ticks));
  };
  await show({
    key(name) {
      if (name === 'space' || name === 'p') isPaused = !isPaused;
      if (name === 'arrowleft' || name === 'arrowright') go(name === 'arrowleft' ? -JUMP : JUMP);
      return name === 'escape' || name === 'q' || name === 'enter';
    },
    frame(now, rows) {
      const due = clock.advance(now);
      if (!isPaused) go(due);
      const view = engine.view(stateAt(at), replay.player);
      const status = at === duration ? ', the end' : isPaused ? ', paused' : '';
      return draw(
        view,
        [`${clockText(at)} of ${clockText(duration)}${status}`, 'Space pauses', 'Arrows jump', 'Escape quits'],
        rows,
      );
    },
  });
}
