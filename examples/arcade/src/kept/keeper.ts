import type { LiveGame } from 'stepcade/runtime';
import { createLiveGame } from 'stepcade/runtime';
import { messageOf, report } from '../page/notices';
import { readdress } from '../page/router';
import type { Cabinet, Input, Origin } from '../stage/cabinet';
import { addressOf, newGameId } from './addresses';
import { gameSlot, type KeptGame, makeRoomFor, shelfOf } from './shelf';

/** A live game that stores itself. */
export interface Keeper {
  readonly game: LiveGame;
  /** Such as "Game 42". */
  readonly name: string;
  /** Takes the game off the shelf, and keeps it no more. */
  release(): void;
}

/**
 * Resumes the game of that id, paused, or starts one if there is none. Without an id, it is the latest game that is
 * unfinished or has a score to enter. Until the signal aborts, it is stored whenever it stops or the page is left.
 */
export function keepGame(cabinet: Cabinet, wanted: string, input: Input, signal: AbortSignal): Keeper {
  const start = (origin: Origin, opponent: string | null) => {
    const options = { ...origin, ...input };
    return { game: cabinet.against?.(opponent, options) ?? createLiveGame(cabinet.engine, options), opponent };
  };
  const slotOf = (id: string) => gameSlot(cabinet, id, ({ replay, opponent }) => start({ resume: replay }, opponent));
  const startAfresh = () => {
    const { opponent = null, ...origin } = cabinet.setup();
    return start(origin, opponent);
  };

  let id = wanted || shelfOf(cabinet).find(({ phase }) => phase !== 'unranked')?.id || newGameId();
  let slot = slotOf(id);
  const resumed = slot.read();
  const { game, opponent } = resumed ?? startAfresh();
  const name = `Game ${game.replay().seed}`;
  let keptState = game.state;
  let wasPlayed = resumed !== null;
  let isReleased = false;

  function moveTo(newId: string): void {
    id = newId;
    slot = slotOf(id);
    if (!signal.aborted) readdress(addressOf(cabinet, id));
  }

  function keep(): void {
    const { view, score, over } = game.getSnapshot();
    if (isReleased || game.state === keptState || !(wasPlayed || over || score > 0)) return;
    // Another tab has played on from the same point, so from here they are two games.
    if (slot.isStale()) moveTo(newGameId());
    if (over) makeRoomFor(cabinet, id);
    const ending = cabinet.table?.(view) ? 'unentered' : 'unranked';
    const details = { summary: `${name}: ${cabinet.result(view)}`, keptAt: Date.now(), opponent };
    try {
      const kept: KeptGame = { ...details, phase: over ? ending : 'unfinished', replay: game.replay() };
      if (slot.write(kept)) keptState = game.state;
    } catch (error) {
      report(`Could not keep this game (${messageOf(error)}).`);
    }
  }

  // What did not resume may be damaged, and must stay where it is.
  if (resumed) readdress(addressOf(cabinet, id));
  else moveTo(newGameId());
  if (resumed && !game.getSnapshot().over) game.pause();

  game.onAction((action) => {
    wasPlayed ||= (action as { type: string }).type !== 'tick';
  });
  // Keeping writes out the whole game, which can drop a frame. So in play it is done only at each level, against a crash.
  let level = cabinet.level(game.getSnapshot().view);
  game.subscribe(() => {
    const { view, paused, over } = game.getSnapshot();
    if (paused || over || cabinet.level(view) !== level) keep();
    level = cabinet.level(view);
  });
  addEventListener('pagehide', keep, { signal });
  signal.addEventListener('abort', keep);

  return {
    game,
    name,
    release() {
      isReleased = true;
      if (!slot.isStale()) slot.remove();
    },
  };
}
