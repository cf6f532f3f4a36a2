// An address in the viewer names one game for good, whatever its rank becomes.
import { hashState, type Replay } from 'stepcade/core';
import { cabinets } from '../cabinets';
import { gameSlot } from '../kept/shelf';
import type { Cabinet } from '../stage/cabinet';
import { tablesOf } from './tables';

/** Where the viewer plays an entry of a table. */
export function entryAddress(cabinet: Cabinet, replay: Replay): string {
  return `replays/${cabinet.id}/score/${hashState(replay)}`;
}

/** Where it plays a kept game. */
export function keptAddress(cabinet: Cabinet, id: string): string {
  return `replays/${cabinet.id}/game/${id}`;
}

/** The replay that such an address names after `replays/`, and what to call it, if it is still there. */
export function replayAt(detail: string): { readonly name: string; readonly replay: object } | null {
  const [cabinetId, kind, id] = detail.split('/');
  const cabinet = cabinets.find((each) => each.id === cabinetId);
  if (!cabinet) return null;
  if (kind === 'game') return gameSlot(cabinet, id, ({ replay }) => ({ name: 'Your game', replay })).read();
  const entries = tablesOf(cabinet).flatMap(({ table }) => table?.entries ?? []);
  const entry = entries.find(({ replay }) => hashState(replay) === id);
  return entry ? { name: `${entry.name}’s game`, replay: entry.replay } : null;
}
