import type { Json, Step } from '@stepcade/core';
import type { Candies } from './candies';
import type { MazeEvent } from './events';
import type { Config } from './options';

/**
 * A game in progress, as plain JSON. Pass it to the engine, or store it with {@link core!serialize | serialize}.
 *
 * Its other fields are private and may change between releases: read the {@link MazeView}.
 *
 * @category Playing the maze chase
 */
export interface MazeState {
  /** The id of the engine that plays it. */
  readonly engine: 'maze';
  /** The version of the save format. */
  readonly format: number;
}

export interface Actor {
  /** The tile whose centre is nearest. */
  tile: number;
  heading: number;
  /** Thousandths of a tile past that centre, along the heading: -500 to 499. */
  progress: number;
}

export interface Eater extends Actor {
  /** The heading that it will take when it can. */
  steer: number;
}

export interface Monster extends Actor {
  /** What it is doing. Saves fix the name. */
  errand: 'leaving' | 'roaming' | 'eaten' | 'waiting';
  edible: boolean;
  /** Ticks left at home. */
  wait: number;
  memory: Json;
}

/** Rules change a fresh copy of this, which is never changed once `step` has returned it. */
export interface State extends MazeState {
  readonly config: Config;
  readonly key: string;
  /** The position in the brains' stream. */
  drawn: number;
  /** In demo mode it stays at its start, unseen. */
  eater: Eater;
  monsters: Monster[];
  candies: Candies;
  /** Ticks until anybody moves. */
  opening: number;
  edibleTicks: number;
  /** Monsters eaten on this super-candy. */
  ladder: number;
  /** The schedule's phase: even ones go to corners. */
  phase: number;
  phaseTicks: number;
  score: number;
  /** The game is over at 0. */
  lives: number;
  level: number;
  /** Ticks until the bonus item goes. There only while it is out. */
  bonusTicks?: number;
}

export type Result = Step<State, MazeEvent, never>;

/** Every tick comes through here, and a loop is quicker than `map`. */
function copyMonsters(monsters: readonly Monster[]): Monster[] {
  const copies = new Array<Monster>(monsters.length);
  for (let at = 0; at < monsters.length; at++) {
    const { tile, heading, progress, errand, edible, wait, memory } = monsters[at];
    copies[at] = { tile, heading, progress, errand, edible, wait, memory };
  }
  return copies;
}

export function copyState(state: State): State {
  const { tile, heading, progress, steer } = state.eater;
  const copy: State = {
    engine: 'maze',
    format: 1,
    config: state.config,
    key: state.key,
    drawn: state.drawn,
    eater: { tile, heading, progress, steer },
    monsters: copyMonsters(state.monsters),
    candies: state.candies,
    opening: state.opening,
    edibleTicks: state.edibleTicks,
    ladder: state.ladder,
    phase: state.phase,
    phaseTicks: state.phaseTicks,
    score: state.score,
    lives: state.lives,
    level: state.level,
  };
  if (state.bonusTicks !== undefined) copy.bonusTicks = state.bonusTicks;
  return copy;
}

/** Frozen for rules version 1. */
export const fingerprint = ({ eater, monsters, ...state }: State): Json => [
  [eater.tile, eater.heading, eater.progress, eater.steer],
  monsters.map((m) => [m.tile, m.heading, m.progress, m.errand, m.edible, m.wait, m.memory]),
  state.candies,
  [
    state.opening,
    state.edibleTicks,
    state.ladder,
    state.phase,
    state.phaseTicks,
    state.score,
    state.lives,
    state.level,
  ],
  ...(state.bonusTicks ? [state.bonusTicks] : []),
];
