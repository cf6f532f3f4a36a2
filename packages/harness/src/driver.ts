import { type Bot, type Engine, openStream, type Seed, seedKey } from '@stepcade/core';
import { expect } from 'vitest';

/** Text in which each character is a key, a number of ticks, an action, or a list of actions. */
type Move<Action> = string | number | Action | Action[];

/** A game under test. Its state moves on as it is played. */
interface DrivenGame<State, Action, Event, View> {
  state: State;
  /** The events of the latest `play`. */
  events: Event[];
  readonly view: View;
  /** Expects every move to be accepted. */
  play(...moves: Move<Action>[]): this;
  /** Lets a bot take actions, and returns each view that it saw. */
  hand(bot: Bot<View, Action>, actions: number): View[];
  /** Why a key or an action would be rejected. It is not played. */
  refusal(move: string | Action): string | undefined;
  /** The last of `events` that has this type. */
  event(type: string): Event | undefined;
}

/** Makes games to test, in which each of `keys` stands for its action. */
export function driver<Config, State, Action extends object, Event extends { readonly type: string }, View>(
  engine: Engine<Config, State, Action, Event, View>,
  keys: Readonly<Record<string, Action>> = {},
) {
  function actionOf(key: string): Action {
    // A plain error, or a test that expects the engine to reject the action would pass on a mistyped key.
    if (!(key in keys)) throw new Error(`"${key}" is not one of the driver's keys`);
    return keys[key];
  }

  function actionsOf(move: Move<Action>): Action[] {
    if (typeof move === 'string') return [...move].map(actionOf);
    if (typeof move === 'number') return [{ type: 'tick', n: move } as Action];
    return Array.isArray(move) ? move : [move];
  }

  return (options = {} as Config, seed: Seed = 0): DrivenGame<State, Action, Event, View> => ({
    state: engine.init(seed, options),
    events: [],
    get view() {
      return engine.view(this.state);
    },
    play(...moves) {
      const events: Event[] = [];
      for (const action of moves.flatMap(actionsOf)) {
        const step = engine.step(this.state, action);
        if (!step.ok) expect.fail(`${JSON.stringify(action)} was rejected: ${step.reason}`);
        this.state = step.state;
        for (const event of step.events) events.push(event);
      }
      this.events = events;
      return this;
    },
    hand(bot, actions) {
      const choose = bot();
      const random = openStream(seedKey(0), 'bot');
      const views: View[] = [];
      while (views.length < actions && !engine.status(this.state).over) {
        views.push(this.view);
        this.play(choose(this.view, engine.legalActions(this.state), random));
      }
      return views;
    },
    refusal(move) {
      const step = engine.step(this.state, typeof move === 'string' ? actionOf(move) : move);
      return step.ok ? undefined : step.reason;
    },
    event(type) {
      return this.events.findLast((event) => event.type === type);
    },
  });
}
