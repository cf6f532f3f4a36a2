// Going back and forth in a live game's log.
import { piecesOf, type Referee, ticksIn } from '@stepcade/core/internal';

/** A moment in a game: after `index` actions, and `ticks` into the next if that is a run of them. */
interface Moment {
  readonly index: number;
  readonly ticks: number;
}

/** `isOpponents` tells whether an action on a state was a computer opponent's. Each method says whether it went anywhere. */
export function createUndo(referee: Referee, isOpponents: (action: unknown, state: unknown) => boolean) {
  const { engine, log } = referee;
  const { actions } = log;
  /** For each going back, the latest last: the actions that there were from `index` on. */
  const undone: { readonly index: number; readonly tail: readonly unknown[] }[] = [];

  function goBack({ index, ticks }: Moment): true {
    // Ticks that pass from now on may be merged into the action before, so that one is kept too.
    const kept = Math.max(0, index - 1);
    undone.push({ index: kept, tail: actions.slice(kept) });
    const isSplit = ticks > 0 && !log.hosts.has(index);
    referee.goBack(index, isSplit ? [{ type: 'tick', n: ticks }] : []);
    return true;
  }

  /** The index of the person's last action, or -1. */
  function lastMove(): number {
    let index = actions.length - 1;
    const isPersons = (at: number) =>
      ticksIn(actions[at]) === 0 && !log.hosts.has(at) && !isOpponents(actions[at], log.stateAt(at));
    while (index >= 0 && !isPersons(index)) index--;
    return index;
  }

  /** Just after the last step of one action whose events pass a test. */
  function lastMomentIn(index: number, test: (events: readonly unknown[]) => boolean): Moment | null {
    let state = log.stateAt(index);
    let ticks = 0;
    let found: Moment | null = null;
    for (const piece of piecesOf(engine, actions[index], 1)) {
      const step = engine.step(state, piece);
      state = step.state;
      ticks += ticksIn(piece);
      if (test(step.events))
        found = ticks < ticksIn(actions[index]) ? { index, ticks } : { index: index + 1, ticks: 0 };
    }
    return found;
  }

  return {
    undo(): boolean {
      const index = lastMove();
      return index >= 0 && goBack({ index, ticks: 0 });
    },

    undoTo(test: (events: readonly unknown[]) => boolean): boolean {
      const last = lastMove();
      let moment: Moment | null = null;
      for (let index = (last < 0 ? actions.length : last) - 1; index >= 0 && !moment; index--) {
        moment = lastMomentIn(index, test);
      }
      moment ??= { index: 0, ticks: 0 };
      return moment.index < actions.length && goBack(moment);
    },

    rewind(ticks: number): boolean {
      if (!actions.some(ticksIn)) return false;
      let index = actions.length;
      let left = ticks;
      while (index > 0 && left > 0) {
        index--;
        left -= ticksIn(actions[index]);
      }
      return goBack({ index, ticks: Math.max(0, -left) });
    },

    redo(): boolean {
      const last = undone.pop();
      if (last) referee.goBack(last.index, last.tail);
      return last !== undefined;
    },

    forget(): void {
      undone.length = 0;
    },
  };
}
