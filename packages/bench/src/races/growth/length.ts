import assert from 'node:assert/strict';
import { playGame, playMatch } from 'stepcade/arena';
import { limits } from 'stepcade/core';
import { createLiveGame, createSession } from 'stepcade/runtime';
import { bcts, tetromino } from 'stepcade/tetromino';
import { game, type Seat, versus } from 'stepcade/tetromino/versus';
import type { Job } from '../../measure/probes';

const TICKS_A_SECOND = 60;
const PACE = 20;
/** The frames that a message of the session takes. */
const LAG = 4;

/** A match that no garbage ends, since its wells are tall and its attacks never grow. */
const ENDLESS = { maxTicks: limits.ticks, marginTime: limits.ticks, well: { height: 40 } };

const timeOf = (frame: number) => (frame * 1000) / TICKS_A_SECOND;

export const soloLength: Job = (scale, atPeak) => ({
  run() {
    const entrant = { name: 'bcts', bot: bcts };
    const played = playGame(tetromino, { entrant, seed: 0, maxActions: 1000 * scale, record: true });
    assert.equal(played.result.outcome, 'cut-short', 'The game ended too soon');
    atPeak(played);
    return played.result.actions;
  },
});

export const matchLength: Job = (scale, atPeak) => ({
  run() {
    const entrants = ['one', 'two'].map((name) => ({ name, bot: game.bots.bcts }));
    const played = playMatch(versus, { entrants, seed: 0, config: ENDLESS, maxActions: 500 * scale, record: true });
    assert.equal(played.result.outcome, 'cut-short', 'The match ended too soon');
    atPeak(played);
    return played.result.actions[0] + played.result.actions[1];
  },
});

/** A host that keeps the game against a crash asks for its replay again and again. */
export const liveLength: Job = (scale, atPeak) => ({
  run() {
    const frames = 3600 * scale;
    const live = createLiveGame(tetromino, { seed: 0, pilot: { bot: bcts, pace: PACE } });
    for (let frame = 0; frame < frames; frame++) {
      live.frame(timeOf(frame));
      if (frame % TICKS_A_SECOND === 0) live.replay();
    }
    assert(!live.getSnapshot().over, 'The game ended too soon');
    atPeak(live);
    return frames;
  },
});

/** Both peers are in this process. */
export const sessionLength: Job = (scale, atPeak) => ({
  run() {
    const frames = 1800 * scale;
    const underWay: { due: number; from: Seat; text: string }[] = [];
    let frame = 0;
    const join = (player: Seat) =>
      createSession(versus, {
        seed: 0,
        config: ENDLESS,
        player,
        pilot: { bot: game.bots.bcts, pace: PACE },
        send: (text) => underWay.push({ due: frame + LAG, from: player, text }),
      });
    const one = join('1');
    const two = join('2');
    for (; frame < frames; frame++) {
      while (underWay[0]?.due === frame) {
        const [{ from, text }] = underWay.splice(0, 1);
        (from === '1' ? two : one).receive(text, from);
      }
      one.frame(timeOf(frame));
      two.frame(timeOf(frame));
    }
    const { over, fault, view } = one.getSnapshot();
    assert(!over && !fault, 'The match stopped');
    atPeak([one, two]);
    return view.ticks;
  },
});
