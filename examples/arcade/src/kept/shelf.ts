import { namesFrom } from '../page/local';
import { openSlot, parseRecord, type Slot } from '../page/storage';
import type { Cabinet } from '../stage/cabinet';
import { whileOwning } from './claims';

/** As many as a table holds. Unfinished games stay however many there are. */
export const MOST_FINISHED = 10;

const PHASES = ['unfinished', 'unentered', 'entered', 'unranked'] as const;

/** A game that its player may come back to. */
export interface KeptGame {
  /** Once it is over, it has a score that is entered or not, or none that a table would take. */
  readonly phase: (typeof PHASES)[number];
  readonly summary: string;
  /** In milliseconds since 1970. */
  readonly keptAt: number;
  readonly opponent: string | null;
  /** Of a score to enter: its table's name, and a number that is higher for a better game. */
  readonly table?: string;
  readonly merit?: number;
  /** Verified only when the game is resumed, so that a list of them opens quickly. */
  readonly replay: object;
}

/** A kept game, and where it is. */
export interface ShelvedGame extends KeptGame {
  readonly id: string;
}

/** The name of a game's slot and of its lock. */
export const nameOf = (cabinet: Cabinet, id: string): string => `game.${cabinet.id}.${id}`;

/** Whether there is play to finish or a score to enter. */
export const isPending = ({ phase }: KeptGame): boolean => phase === 'unfinished' || phase === 'unentered';

/** The slot of one game. Each has its own, so games in two tabs never meet. `open` throws if it cannot use it. */
export function gameSlot<Value>(cabinet: Cabinet, id: string, open: (kept: KeptGame) => Value): Slot<Value> {
  return openSlot(nameOf(cabinet, id), `a kept game of ${cabinet.title}`, (text) => open(parseKeptGame(text)));
}

/** A cabinet's kept games, the latest first. */
export function shelfOf(cabinet: Cabinet): ShelvedGame[] {
  const start = nameOf(cabinet, '');
  return namesFrom(start)
    .map((name) => name.slice(start.length))
    .flatMap((id) => gameSlot(cabinet, id, (kept) => ({ ...kept, id })).read() ?? [])
    .sort((one, other) => other.keptAt - one.keptAt);
}

/** Takes a game off the shelf, unless a tab has it open. Resolves to whether it did. */
export function discard(cabinet: Cabinet, id: string): Promise<boolean> {
  return whileOwning(nameOf(cabinet, id), gameSlot(cabinet, id, (kept) => kept).remove);
}

/** Keeps the best scores that wait for a table, and the latest of the games that have nothing left to enter. */
export function tidy(cabinet: Cabinet, table: string | undefined): void {
  const shelf = shelfOf(cabinet);
  const rivals = shelf.filter((game) => table !== undefined && game.phase === 'unentered' && game.table === table);
  const groups = [
    rivals.sort((one, other) => (other.merit ?? 0) - (one.merit ?? 0)),
    shelf.filter((game) => !isPending(game)),
  ];
  for (const { id } of groups.flatMap((group) => group.slice(MOST_FINISHED))) void discard(cabinet, id);
}

function parseKeptGame(text: string): KeptGame {
  const { phase: named, summary, keptAt, opponent, table, merit, replay } = parseRecord(text);
  const phase = PHASES.find((each) => each === named);
  if (!phase || typeof summary !== 'string' || typeof keptAt !== 'number') throw new Error('its details are missing');
  if (typeof replay !== 'object' || replay === null) throw new Error('its replay is missing');
  const standing = typeof table === 'string' && typeof merit === 'number' ? { table, merit } : {};
  return { phase, summary, keptAt, opponent: typeof opponent === 'string' ? opponent : null, ...standing, replay };
}
