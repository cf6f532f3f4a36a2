import type { LiveGame } from 'stepcade/runtime';
import { createLiveGame, openTimeline } from 'stepcade/runtime';
import { messageOf, report } from '../page/notices';
import { readdress, refresh } from '../page/router';
import type { Cabinet, Input, Origin } from '../stage/cabinet';
import { addressOf, newGameId } from './addresses';
import { claim } from './claims';
import { gameSlot, isPending, type KeptGame, nameOf, shelfOf, tidy } from './shelf';

/** A live game that stores itself. */
export interface Keeper {
  readonly game: LiveGame;
  /** Such as "Game 42". */
  readonly name: string;
  id(): string;
  isEntered(): boolean;
  /** Notes that its score has been dealt with. */
  markEntered(): void;
  /** Puts the start of the same game in its place, and opens that. */
  startAgain(): void;
}

/**
 * Resumes the game of that id, paused, or starts one if there is none. Without an id, it is the latest game that is
 * unfinished or has a score to enter. Until the signal aborts, it is stored whenever it stops or the page is left.
 * A game that another tab owns is stored as a new one.
 */
export function keepGame(cabinet: Cabinet, wanted: string, input: Input, signal: AbortSignal): Keeper {
  const start = (origin: Origin, opponent: string | null) =>
    cabinet.against?.(opponent, { ...origin, ...input }) ?? createLiveGame(cabinet.engine, { ...origin, ...input });
  const resume = ({ replay, opponent, phase }: KeptGame) => ({
    game: start({ resume: replay }, opponent),
    opponent,
    phase,
  });
  const startAfresh = () => {
    const { opponent = null, ...origin } = cabinet.setup();
    return { game: start(origin, opponent), opponent };
  };

  let id = wanted || shelfOf(cabinet).find(isPending)?.id || newGameId();
  let slot = gameSlot(cabinet, id, resume);
  const resumed = slot.read();
  const { game, opponent } = resumed ?? startAfresh();
  const { seed, config, actions } = game.replay();
  const name = `Game ${seed}`;
  let isOwner = resumed ? claim(nameOf(cabinet, id), signal) : () => false;
  let isEntered = resumed?.phase === 'entered';
  let keptState = game.state;
  let wasPlayed = resumed !== null;

  /** No other tab knows a new id, so there is no need to wait for its lock. */
  function takeNewId(): void {
    id = newGameId();
    slot = gameSlot(cabinet, id, resume);
    claim(nameOf(cabinet, id), signal);
    isOwner = () => true;
    if (!signal.aborted) readdress(addressOf(cabinet, id));
  }

  function store(played: LiveGame): boolean {
    if (!isOwner() || slot.isStale()) takeNewId();
    const { view, over } = played.getSnapshot();
    try {
      const ending = over ? endingOf(cabinet, played, isEntered) : ({ phase: 'unfinished' } as const);
      const summary = `${name}: ${cabinet.result(view)}`;
      const kept: KeptGame = { ...ending, summary, keptAt: Date.now(), opponent, replay: played.replay() };
      const isStored = slot.write(kept);
      if (over) tidy(cabinet, kept.table);
      return isStored;
    } catch (error) {
      report(`Could not keep this game (${messageOf(error)}).`);
      return false;
    }
  }

  function keep(): void {
    const { score, over } = game.getSnapshot();
    const hasNews = game.state !== keptState && (wasPlayed || over || score > 0);
    if (hasNews && store(game)) keptState = game.state;
  }

  // What did not resume may be damaged, and must stay where it is.
  if (resumed) readdress(addressOf(cabinet, id));
  else takeNewId();
  if (resumed && actions.length > 0 && !game.getSnapshot().over) game.pause();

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
    id: () => id,
    isEntered: () => isEntered,
    markEntered() {
      isEntered = true;
      store(game);
    },
    startAgain() {
      keptState = game.state;
      store(start({ seed, config }, opponent));
      refresh();
    },
  };
}

function endingOf(cabinet: Cabinet, game: LiveGame, isEntered: boolean): Pick<KeptGame, 'phase' | 'table' | 'merit'> {
  const { view, score } = game.getSnapshot();
  const table = cabinet.table?.(view);
  if (!table) return { phase: 'unranked' };
  if (isEntered) return { phase: 'entered' };
  const merit = table.rankBy === 'time' ? -openTimeline(cabinet.engine, game.replay()).duration : score;
  return { phase: 'unentered', table: table.name, merit };
}
