import type { ScoreEntry } from 'stepcade/arena';
import { cabinets } from '../cabinets';
import type { Cabinet } from '../stage/cabinet';
import { tableSlot } from './tables';

/** Where the viewer plays an entry of a table. */
export function entryAddress(cabinet: Cabinet, tableId: string, rank: number): string {
  return `replays/${cabinet.id}/${tableId}/${rank}`;
}

/** The entry that such an address names after `replays/`, if it is still there. */
export function entryAt(detail: string): ScoreEntry | undefined {
  const [cabinetId, tableId, rank] = detail.split('/');
  const cabinet = cabinets.find(({ id }) => id === cabinetId);
  return cabinet && tableSlot(cabinet, tableId).read()?.table?.entries[Number(rank) - 1];
}
