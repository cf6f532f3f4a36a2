import type { AnyEngine, Engine, Recorder, RecordOptions, Replay } from '@stepcade/core';
import { createQuietRecorder, mergedTick, ticksIn } from '@stepcade/core/internal';

/** Adds an accepted action to a list, merged into the last if both are ticks. */
export function appendAction<Action>(engine: AnyEngine, actions: Action[], action: Action): void {
  // Under a schedule some ticks may be the host's, and only the recorder can tell which.
  const merged = engine.schedule ? null : mergedTick(engine, actions.at(-1), action);
  if (merged) actions[actions.length - 1] = merged as Action;
  else actions.push(action);
}

/**
 * Makes replays of a list that {@link appendAction} adds to. Each plays only what has come since the one before, so a
 * host that saves often does not pay for the whole game every time.
 */
export function createRecording<Config, State, Action, Event, View>(
  engine: Engine<Config, State, Action, Event, View>,
  game: Pick<RecordOptions<Config>, 'seed' | 'config' | 'player'>,
  actions: readonly Action[],
) {
  let recorder: Recorder<Config, State, Action, unknown> | undefined;
  let recorded = 0;
  /** The ticks of the last recorded action, which may since have had more merged into it. */
  let lastTicks = 0;

  return {
    replay(): Replay<Config, Action> {
      // The game has been played already, so a limit on work could only lose it.
      recorder ??= createQuietRecorder(engine, { ...game, limits: { work: Infinity } });
      const newTicks = recorded > 0 ? ticksIn(actions[recorded - 1]) - lastTicks : 0;
      if (newTicks > 0) {
        recorder.step({ ...actions[recorded - 1], n: newTicks });
        lastTicks += newTicks;
      }
      for (; recorded < actions.length; recorded++) {
        recorder.step(actions[recorded]);
        lastTicks = ticksIn(actions[recorded]);
      }
      return recorder.replay();
    },
    /** To be called when the list has changed in any other way. */
    restart(): void {
      recorder = undefined;
      recorded = 0;
    },
  };
}
