import { engineFor, type Replay } from 'stepcade/core';
import { fantasyLand, hostView, narrate } from 'stepcade/fantasy-land';
import { openTimeline } from 'stepcade/runtime';
import { playCue } from '../audio/cues';
import { landStats, placeMap, placeText } from '../land/place';
import { el } from '../page/elements';
import type { Cabinet } from '../stage/cabinet';
import { createCanvas, paint } from '../stage/stage';
import type { StatsPanel } from '../stage/stats';
import type { Playhead } from './transport';

/** A command in Fantasy Land must stay long enough to be read. */
const LAND_PACE = 45;

/** Draws a replay at any moment. */
export interface Projector {
  /** In ticks. */
  readonly duration: number;
  readonly element: HTMLElement;
  show(playhead: Playhead, isHeard: boolean): void;
  /** Whether an animation is holding the replay up, as it held up the game. */
  busy(now: number): boolean;
}

/** A cabinet's scene, with the animations and sounds of the events that are played through. */
export function boardProjector(cabinet: Cabinet, replay: Replay, stats: StatsPanel): Projector {
  const timeline = openTimeline(cabinet.engine, replay);
  const engine = engineFor(cabinet.engine, replay);
  const canvas = createCanvas(cabinet);
  let scene = cabinet.scene();
  let shownTick = 0;
  let view = engine.view(timeline.stateAt(0));

  function moveTo({ tick, now, hasJumped }: Playhead, isHeard: boolean): void {
    view = engine.view(timeline.stateAt(tick));
    if (hasJumped) scene = cabinet.scene();
    const events = hasJumped ? [] : timeline.eventsBetween(shownTick, tick);
    scene.animate(events, view, now);
    for (const event of isHeard ? events : []) playCue(cabinet.cue(event));
    shownTick = tick;
  }

  return {
    duration: timeline.duration,
    element: el('div', 'stage', canvas),
    busy: (now) => scene.busy?.(now) ?? false,
    show(playhead, isHeard) {
      if (playhead.tick !== shownTick) moveTo(playhead, isHeard);
      stats.show(cabinet.stats(view));
      paint(canvas, scene, view, playhead.now);
    },
  };
}

/** The player's day in Fantasy Land, what just happened, and their place in words and on the map. */
export function landProjector(replay: Replay, stats: StatsPanel): Projector {
  const timeline = openTimeline(fantasyLand, replay, { pace: LAND_PACE });
  const element = el('div', 'scroll');
  let shown: unknown;
  return {
    duration: timeline.duration,
    element,
    busy: () => false,
    show({ tick }) {
      const state = timeline.stateAt(tick);
      if (state === shown) return;
      shown = state;
      const view = fantasyLand.view(state, replay.player);
      const events = timeline.eventsBetween(Math.max(0, tick - LAND_PACE), tick);
      const news = el('p', 'narration', events.map((event) => narrate(event, view.you?.name ?? '')).join(' '));
      const date = el('time', 'quiet', view.date ?? '');
      stats.show(landStats(view));
      // A watcher gets the map whether or not the player bought it.
      element.replaceChildren(
        date,
        news,
        placeText(view),
        ...placeMap({ ...view, map: hostView(state).options.world }),
      );
    },
  };
}
