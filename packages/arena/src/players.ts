// The two kinds of entrant, behind one function that the referee calls.
import { type Bot, type Engine, type Seed, StepcadeError, type VerifyOptions, verifyReplay } from '@stepcade/core';
import { botStream, derivedFrom, describe, messageOf, parseJson } from '@stepcade/core/internal';

/** Chooses the action at that index of the game's replay. It returns nothing once it has no more to play. */
export type Player<State, Action> = (state: State, index: number) => { action: Action } | { fault: string } | undefined;

export function botPlayer<Config, State, Action, Event, View>(
  engine: Engine<Config, State, Action, Event, View>,
  bot: Bot<View, Action>,
  seed: Seed,
  player: string | undefined,
): Player<State, Action> {
  const random = botStream(seed);
  let choose: ReturnType<typeof bot> | undefined;
  return (state) => {
    const view = engine.view(state, player);
    const legal = engine.legalActions(state, player);
    let answer: unknown;
    try {
      choose ??= settled(bot());
      if (typeof choose !== 'function')
        return { fault: `A bot must return its choosing function, not ${describe(choose)}` };
      answer = settled(choose(view, legal, random));
    } catch (error) {
      return { fault: `The bot threw: ${messageOf(error)}` };
    }
    try {
      return { action: engine.parseAction(answer) };
    } catch (error) {
      return { fault: messageOf(error) };
    }
  };
}

function settled<Answer>(answer: Answer): Answer {
  if (!(answer instanceof Promise)) return answer;
  answer.catch(() => {}); // the game is forfeited already, and a late rejection must not end the process
  throw new Error('it is async, but a bot must answer at once');
}

/** Sorts an entrant's replays by the seed that each claims. Those that claim none cannot count for any game. */
const sortBySeed = derivedFrom((replays: readonly unknown[]) => {
  const bySeed = new Map<string, unknown[]>();
  let unreadable = '';
  for (const replay of [...replays]) {
    try {
      const seed = ((typeof replay === 'string' ? parseJson(replay) : replay) as { seed?: unknown } | null)?.seed;
      if (typeof seed !== 'string' && typeof seed !== 'number') unreadable ||= 'it has no seed';
      else bySeed.set(`${seed}`, [...(bySeed.get(`${seed}`) ?? []), replay]);
    } catch (error) {
      if (!(error instanceof StepcadeError)) throw error;
      unreadable ||= error.message;
    }
  }
  return { bySeed, unreadable };
});

export function replayPlayer<Config, State, Action, Event, View>(
  engine: Engine<Config, State, Action, Event, View>,
  replays: readonly unknown[],
  demands: VerifyOptions<Config, State, Action>,
): Player<State, Action> {
  // Only a frozen list is sorted once for all games: any other may have changed since the last call.
  const { bySeed, unreadable } = sortBySeed(Object.isFrozen(replays) ? replays : [...replays]);
  const entered = bySeed.get(`${demands.seed}`) ?? [];
  if (entered.length > 1) return () => ({ fault: `${entered.length} replays were entered for this game` });
  if (entered.length === 0) {
    return () => ({
      fault: `No replay was entered for this game${unreadable && `; one was unreadable: ${unreadable}`}`,
    });
  }
  const verdict = verifyReplay(engine, entered[0], demands);
  if (!verdict.ok) return () => ({ fault: verdict.message });
  const { actions } = verdict.replay;
  return (_state, index) => (index < actions.length ? { action: actions[index] } : undefined);
}
