import { namesFrom } from '../page/local';
import { openSlot, parseRecord, type Slot } from '../page/storage';
import type { Cabinet } from '../stage/cabinet';

/** Of each cabinet. Unfinished games stay however many there are. */
export const MOST_FINISHED = 10;

const PHASES = ['unfinished', 'unentered', 'unranked'] as const;

/** A game that its player may come back to. */
export interface KeptGame {
  /** Once it is over, it has a score that is not entered yet, or none that a table would take. */
  readonly phase: (typeof PHASES)[number];
  readonly summary: string;
  /** In milliseconds since 1970. */
  readonly keptAt: number;
  readonly opponent: string | null;
  /** Verified only when the game is resumed, so that a list of them opens quickly. */
  readonly replay: object;
}

/** A kept game, and where it is. */
export interface ShelvedGame extends KeptGame {
  readonly id: string;
}

const startOf = ({ id }: Cabinet) => `game.${id}.`;

/** The slot of one game. Each has its own, so games in two tabs never meet. `open` throws if it cannot use it. */
export function gameSlot<Value>(cabinet: Cabinet, id: string, open: (kept: KeptGame) => Value): Slot<Value> {
  return openSlot(startOf(cabinet) + id, `a kept game of ${cabinet.title}`, (text) => open(parseKeptGame(text)));
}

/** A cabinet's kept games, the latest first. */
export function shelfOf(cabinet: Cabinet): ShelvedGame[] {
  return namesFrom(startOf(cabinet))
    .map((name) => name.slice(startOf(cabinet).length))
    .flatMap((id) => gameSlot(cabinet, id, (kept) => ({ ...kept, id })).read() ?? [])
    .sort((one, other) => other.keptAt - one.keptAt);
}

/** Takes a game off the shelf. */
export function discard(cabinet: Cabinet, id: string): void {
  gameSlot(cabinet, id, (kept) => kept).remove();
}

/** Makes room for a game that has finished. The oldest go, but those with no score to enter go first. */
export function makeRoomFor(cabinet: Cabinet, newcomer: string): void {
  const shelf = shelfOf(cabinet).filter(({ id }) => id !== newcomer);
  const finished = ['unentered', 'unranked'].flatMap((wanted) => shelf.filter(({ phase }) => phase === wanted));
  for (const { id } of finished.slice(MOST_FINISHED - 1)) discard(cabinet, id);
}

function parseKeptGame(text: string): KeptGame {
  const { phase: named, summary, keptAt, opponent, replay } = parseRecord(text);
  const phase = PHASES.find((each) => each === named);
  if (!phase || typeof summary !== 'string' || typeof keptAt !== 'number') throw new Error('its details are missing');
  if (typeof replay !== 'object' || replay === null) throw new Error('its replay is missing');
  return { phase, summary, keptAt, opponent: typeof opponent === 'string' ? opponent : null, replay };
}
