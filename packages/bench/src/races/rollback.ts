// A frame of an online match in which the opponent's input turns out to have been mispredicted.
import assert from 'node:assert/strict';
import { createSession } from 'stepcade/runtime';
import { game, versus } from 'stepcade/tetromino/versus';
import type { Runner } from '../measure';

const FRAMES = 600;
const seed = 1;
const timeOf = (frame: number) => (frame * 1000) / 60;

type Action = Parameters<typeof versus.step>[1];

/** Each seat turns its piece in every tick, so that every prediction is wrong, and places three pieces a second. */
function busy(): ReturnType<typeof game.bots.bcts> {
  const place = game.bots.bcts();
  return (view, legal, random, seat) => {
    const turn = { type: 'input', player: seat, input: { type: 'rotate', direction: 'cw' } } as Action;
    return view.ticks % 20 === 0 ? place(view, legal, random, seat) : turn;
  };
}

/** Plays a match in which messages are late by `lag` frames, and returns what seat 1 did and received in each. */
function record(lag: number) {
  const options = { seed, inputDelay: 0, pilot: { bot: busy, pace: 1 } };
  const toOne: string[][] = Array.from({ length: FRAMES + lag }, () => []);
  const toTwo: string[][] = Array.from({ length: FRAMES + lag }, () => []);
  let frame = 0;
  const one = createSession(versus, { ...options, player: '1', send: (text) => toTwo[frame + lag].push(text) });
  const two = createSession(versus, { ...options, player: '2', send: (text) => toOne[frame + lag].push(text) });
  for (; frame < FRAMES; frame++) {
    for (const text of toOne[frame]) one.receive(text, '2');
    for (const text of toTwo[frame]) two.receive(text, '1');
    one.frame(timeOf(frame));
    two.frame(timeOf(frame));
  }
  return { options, received: toOne };
}

/** Seat 1's frames again. Each takes a message, plays `depth` ticks again and a new one, and sends. */
export function rollbacks(depth: number): Runner {
  const { options, received } = record(depth);

  function play(engine: typeof versus): number {
    const session = createSession(engine, { ...options, player: '1', send() {} });
    for (let frame = 0; frame < FRAMES; frame++) {
      for (const text of received[frame]) session.receive(text, '2');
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
  assert.equal(Math.round(ticksPlayed / played), depth + 1, 'The rollbacks are not as deep as they should be');
  return () => play(versus);
}
