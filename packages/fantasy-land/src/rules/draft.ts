// A step in progress: a new state that shares all it has not changed with the old one, and the events so far.
import { openStream } from '@stepcade/core';
import type { FantasyLandEvent, Happening } from '../model/events';
import { type Character, copyCharacter, copyState, type HistoryEntry, type State } from '../model/state';

export interface Draft {
  readonly state: State;
  readonly events: FantasyLandEvent[];
  /** The characters that it started with, by index. Any other is this step's own. */
  shared: readonly Character[];
}

export const draftOf = (state: State): Draft => ({ state: copyState(state), events: [], shared: state.characters });

/** A character that may be changed. */
export function edit({ state, shared }: Draft, who: number): Character {
  if (state.characters[who] === shared[who]) state.characters[who] = copyCharacter(shared[who]);
  return state.characters[who];
}

function emit({ state, events }: Draft, to: string | null, happening: Happening): void {
  const random = openStream(state.key, 'texts', state.worded);
  const event = happening as Happening & { to: string | null; variant: number };
  event.to = to;
  event.variant = 1 + random.int(happening.type === 'story' ? 5 : 9);
  state.worded = random.position;
  events.push(event);
}

/** An event for one character's eyes. A robot has none. */
export function tell(draft: Draft, who: number, happening: Happening): void {
  const { id } = draft.state.roster[who];
  if (id !== null) emit(draft, id, happening);
}

export const announce = (draft: Draft, happening: Happening): void => emit(draft, null, happening);

export const lastOf = <Entry>(entries: readonly Entry[], count: number): readonly Entry[] =>
  Object.freeze(entries.slice(Math.max(0, entries.length - count)));

/** Announces something and writes it into the history. */
export function chronicle(draft: Draft, kind: HistoryEntry['kind'], name: string, other: string | null = null): void {
  const { state } = draft;
  const entry = Object.freeze({ date: state.date, kind, name, other });
  state.history = lastOf([...state.history, entry], state.config.historyLength);
  announce(draft, { type: 'news', kind, name, other });
}
