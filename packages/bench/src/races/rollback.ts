// A frame of an online match in which the opponent's input turns out to have been mispredicted.
import assert from 'node:assert/strict';
import type { BotOf } from 'stepcade/core';
import { createSession } from 'stepcade/runtime';
import { game, type Seat, type VersusAction, versus } from 'stepcade/tetromino/versus';
import { times } from '../times';

const FRAMES = 600;
const OPTIONS = { seed: 1, inputDelay: 0 };
const timeOf = (frame: number) => (frame * 1000) / 60;

/** Turns its piece in every tick, so that every prediction is wrong, and places three pieces a second. */
function busy(onChoice: (action: VersusAction) => void): BotOf<typeof versus> {
  const place = game.bots.bcts();
  return () => (view, legal, random, seat) => {
    const turn: VersusAction = { type: 'input', player: seat as Seat, input: { type: 'rotate', direction: 'cw' } };
    const action = view.ticks % 20 === 0 ? place(view, legal, random, seat) : turn;
    onChoice(action);
    return action;
  };
}

/** Plays a match in which messages are late by `lag` frames, and returns what seat 1 did and received in each. */
function record(lag: number) {
  let frame = 0;

  function join(player: Seat) {
    const taken = times(FRAMES, (): VersusAction[] => []);
    const arriving = times(FRAMES + lag, (): string[] => []);
    const session = createSession(versus, {
      ...OPTIONS,
      player,
      pilot: { bot: busy((action) => taken[frame].push(action)), pace: 1 },
      send: (text) => arriving[frame + lag].push(text),
    });
    return { session, taken, arriving };
  }

  const one = join('1');
  const two = join('2');
  for (; frame < FRAMES; frame++) {
    for (const text of two.arriving[frame]) one.session.receive(text, '2');
    for (const text of one.arriving[frame]) two.session.receive(text, '1');
    one.session.frame(timeOf(frame));
    two.session.frame(timeOf(frame));
  }
  return { taken: one.taken, received: two.arriving };
}

/** Seat 1's frames again. Each takes a message and an action, plays `depth` ticks again and a new one, and sends. */
export function rollbacks(depth: number): () => number {
  const { taken, received } = record(depth);

  function play(engine: typeof versus): number {
    const session = createSession(engine, { ...OPTIONS, player: '1', send() {} });
    for (let frame = 0; frame < FRAMES; frame++) {
      for (const text of received[frame]) session.receive(text, '2');
      for (const action of taken[frame]) session.dispatch(action);
      session.frame(timeOf(frame));
    }
    const { fault, over, view } = session.getSnapshot();
    assert(!fault && !over, 'The match stopped');
    return view.ticks;
  }

  let ticksPlayed = 0;
  const played = play({
    ...versus,
    step(state, action) {
      if (action.type === 'tick') ticksPlayed++;
      return versus.step(state, action);
    },
  });
  // The referee that keeps the log plays each tick once more, when it is confirmed.
  assert.equal(Math.round(ticksPlayed / played), depth + 2, 'The rollbacks are not as deep as they should be');
  return () => play(versus);
}
