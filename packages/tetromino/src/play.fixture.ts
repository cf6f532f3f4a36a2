import { openStream, seedKey } from '@stepcade/core';
import { tetromino } from '@stepcade/tetromino';
import { expect } from 'vitest';

export const KEYS = {
  '<': { type: 'move', direction: 'left' },
  '>': { type: 'move', direction: 'right' },
  r: { type: 'rotate', direction: 'cw' },
  l: { type: 'rotate', direction: 'ccw' },
  v: { type: 'softDrop' },
  '!': { type: 'hardDrop' },
  h: { type: 'hold' },
  n: { type: 'toggle', aid: 'next' },
  s: { type: 'toggle', aid: 'shadow' },
};

/** A game under test. `play` takes keys as text, numbers of ticks, and actions, and expects all to be accepted. */
export function game(options = {}, seed = 0) {
  return {
    state: tetromino.init(seed, options),
    events: [],
    play(...moves) {
      const actions = moves.flatMap((move) => {
        if (typeof move === 'string') return [...move].map((key) => KEYS[key]);
        return typeof move === 'number' ? { type: 'tick', n: move } : move;
      });
      this.events = actions.flatMap((action) => {
        const step = tetromino.step(this.state, action);
        expect(step.reason, JSON.stringify(action)).toBeUndefined();
        this.state = step.state;
        return step.events;
      });
      return this;
    },
    refusal(move) {
      return tetromino.step(this.state, KEYS[move] ?? move).reason;
    },
    event(type) {
      return this.events.findLast((event) => event.type === type);
    },
    get view() {
      return tetromino.view(this.state);
    },
    /** The board without the empty rows on top. */
    get stack() {
      const rows = [...this.view.above, ...this.view.board];
      const top = rows.findIndex((row) => /[^.]/.test(row));
      return top < 0 ? [] : rows.slice(top);
    },
  };
}

/** Lets a bot place pieces, and returns each view that it saw. */
export function botPlays(played, bot, pieces) {
  const choose = bot();
  const random = openStream(seedKey(0), 'bot');
  const views = [];
  while (views.length < pieces && !played.view.over) {
    views.push(played.view);
    played.play(choose(played.view, tetromino.legalActions(played.state), random));
  }
  return views;
}
