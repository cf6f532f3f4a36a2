import { type AnyEngine, type Engine, type RecordOptions, type Replay, recordReplay } from '@stepcade/core';
import { mergedTick } from '@stepcade/core/internal';

/** Adds an accepted action to a list, merged into the last if both are ticks. */
export function appendAction<Action>(engine: AnyEngine, actions: Action[], action: Action): void {
  // Under a schedule some ticks may be the host's, and only the recorder can tell which.
  const merged = engine.schedule ? null : mergedTick(engine, actions.at(-1), action);
  if (merged) actions[actions.length - 1] = merged as Action;
  else actions.push(action);
}

/** The replay of a game that has been played already, so that a limit on work could only lose it. */
export function replayOf<Config, State, Action, Event, View>(
  engine: Engine<Config, State, Action, Event, View>,
  game: Pick<RecordOptions<Config>, 'seed' | 'config' | 'player'>,
  actions: readonly Action[],
): Replay<Config, Action> {
  return recordReplay(engine, { ...game, actions, limits: { work: Infinity } });
}
