import { type AnyEngine, hashState, limits, type Replay, verifyReplay } from 'stepcade/core';
import { fantasyLand, hostView } from 'stepcade/fantasy-land';
import { openTimeline } from 'stepcade/runtime';
import { cabinets } from '../cabinets';
import { landStats, placeMap, placeText } from '../land/place';
import { el } from '../page/elements';
import { parseRecord } from '../page/storage';
import type { Cabinet } from '../stage/cabinet';
import { createCanvas, paint } from '../stage/stage';
import { createStats, type StatsPanel } from '../stage/stats';

/** A command in Fantasy Land must stay long enough to be read. */
const LAND_PACE = 45;

/** A verified replay, ready to be watched. */
export interface Reel {
  readonly name: string;
  /** Equal for replays of the same game, seed and options. */
  readonly contest: string;
  /** In ticks. */
  readonly duration: number;
  readonly element: HTMLElement;
  show(tick: number, now: number): void;
}

type Projector = Pick<Reel, 'duration' | 'element' | 'show'>;

/** Reads and verifies a file. It throws, with a message for the user, unless the replay holds. */
export async function loadReel(file: File): Promise<Reel> {
  if (file.size > limits.bytes) throw new Error(`it is larger than ${limits.bytes / 2 ** 20} MiB.`);
  const text = await file.text();
  const id = engineIdOf(text);
  const cabinet = cabinets.find(({ engine }) => engine.id === id);
  if (!cabinet && id !== fantasyLand.id) throw new Error('it is not a replay of any of these four games.');
  const engine: AnyEngine = cabinet?.engine ?? fantasyLand;
  const verdict = verifyReplay(engine, text);
  if (!verdict.ok) throw new Error(`it does not verify (${verdict.reason}). ${verdict.message}`);

  const { replay, score, over } = verdict;
  const stats = createStats();
  const projector = cabinet ? boardProjector(cabinet, replay, stats) : landProjector(replay, stats);
  const caption = el(
    'figcaption',
    '',
    el('h2', '', file.name),
    el('p', 'verified', `Verified: ${score.toLocaleString('en')} points`),
    el('p', 'quiet', over ? 'Played to the end' : 'Unfinished'),
    el('p', 'quiet', `${cabinet?.title ?? 'Fantasy Land'}, game ${replay.seed}`),
  );
  return {
    ...projector,
    name: file.name,
    contest: hashState([replay.engine, replay.rulesVersion, String(replay.seed), replay.config]),
    element: el('figure', 'panel reel', caption, stats.element, projector.element),
  };
}

function engineIdOf(text: string): unknown {
  try {
    return parseRecord(text.trimStart()).engine;
  } catch {
    throw new Error('it is not a replay. A replay is the JSON file that "Save replay" writes.');
  }
}

function boardProjector(cabinet: Cabinet, replay: Replay, stats: StatsPanel): Projector {
  const timeline = openTimeline(cabinet.engine, replay);
  const canvas = createCanvas(cabinet);
  const scene = cabinet.scene();
  let shown: { tick: number; view: unknown } | undefined;
  return {
    duration: timeline.duration,
    element: el('div', 'stage', canvas),
    show(tick, now) {
      if (shown?.tick !== tick) shown = { tick, view: cabinet.engine.view(timeline.stateAt(tick)) };
      stats.show(cabinet.stats(shown.view));
      paint(canvas, scene, shown.view, now);
    },
  };
}

function landProjector(replay: Replay, stats: StatsPanel): Projector {
  const timeline = openTimeline(fantasyLand, replay, { pace: LAND_PACE });
  const element = el('div', 'scroll');
  let shown: unknown;
  return {
    duration: timeline.duration,
    element,
    show(tick) {
      const state = timeline.stateAt(tick);
      if (state === shown) return;
      shown = state;
      const view = fantasyLand.view(state, replay.player);
      stats.show(landStats(view));
      // A watcher gets the map whether or not the player bought it.
      element.replaceChildren(placeText(view), ...placeMap({ ...view, map: hostView(state).options.world }));
    },
  };
}
