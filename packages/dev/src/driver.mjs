import { openStream, seedKey } from '@stepcade/core';
import { expect } from 'vitest';

/**
 * Makes games to test. Their `play` takes text in which each character is one of `keys`, numbers of ticks, actions
 * and lists of actions. It expects all to be accepted, and keeps their events.
 */
export const driver =
  (engine, keys = {}) =>
  (options = {}, seed = 0) => ({
    state: engine.init(seed, options),
    events: [],
    get view() {
      return engine.view(this.state);
    },
    play(...moves) {
      const actions = moves.flatMap((move) => {
        if (typeof move === 'string') return [...move].map((key) => keys[key]);
        return typeof move === 'number' ? { type: 'tick', n: move } : move;
      });
      this.events = actions.flatMap((action) => {
        const step = engine.step(this.state, action);
        if (!step.ok) expect.fail(`${JSON.stringify(action)} was rejected: ${step.reason}`);
        this.state = step.state;
        return step.events;
      });
      return this;
    },
    /** Lets a bot take actions, and returns each view that it saw. */
    hand(bot, actions) {
      const choose = bot();
      const random = openStream(seedKey(0), 'bot');
      const views = [];
      while (views.length < actions && !engine.status(this.state).over) {
        views.push(this.view);
        this.play(choose(this.view, engine.legalActions(this.state), random));
      }
      return views;
    },
    refusal(move) {
      return engine.step(this.state, typeof move === 'string' ? keys[move] : move).reason;
    },
    event(type) {
      return this.events.findLast((event) => event.type === type);
    },
  });
