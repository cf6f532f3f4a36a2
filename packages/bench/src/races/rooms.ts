// Many rooms of the example card game, whose moves come in turn, as on a busy server.
import assert from 'node:assert/strict';
import type { ActionOf } from 'stepcade/core';
import { createRoom } from 'stepcade/runtime';
import { hearts } from '../../../../examples/games/hearts.mjs';
import { dice } from '../dice';
import type { Job } from '../measure/probes';
import { peerHost } from '../peers/boardgame-master';
import { times } from '../times';

type Move = ActionOf<typeof hearts>;

/** Opens a room, and returns a function that gives it its next move. All that it sends goes to `send`. */
export type Open = (send: (text: string) => void) => () => void;

const SEED = 'rooms';

/** In all rooms together. The rival takes half a minute over these. */
const MOST_MOVES = 160_000;

function script(deals: number): Move[] {
  const random = dice();
  const moves: Move[] = [];
  for (let state = hearts.init(SEED, { deals }); !hearts.status(state).over; ) {
    const move = random.pick(hearts.legalActions(state, hearts.toMove(state)[0]));
    moves.push(move);
    state = hearts.step(state, move).state;
  }
  return moves;
}

function seatAll(deals: number, send: (seat: string, text: string) => void) {
  const room = createRoom(hearts, { seed: SEED, config: { deals }, turnMs: 30_000 });
  const seats = hearts.seats(hearts.init(SEED));
  return new Map(seats.map((seat) => [seat, room.connect(seat, (text) => send(seat, text))]));
}

function ourHost(deals: number, moves: readonly Move[]): Open {
  const latest = new Map<string, string>();
  const rehearsal = seatAll(deals, (seat, text) => latest.set(seat, text));
  const requests = moves.map((action, id) => {
    const { protocol, turn, count } = JSON.parse(latest.get(action.seat) ?? '');
    const request = JSON.stringify({ protocol, type: 'act', id, turn, count, action });
    rehearsal.get(action.seat)?.receive(request);
    return request;
  });
  return (send) => {
    const links = seatAll(deals, (_seat, text) => send(text));
    let at = 0;
    return () => links.get(moves[at].seat)?.receive(requests[at++]);
  };
}

const HOSTS = {
  ours: ourHost,
  theirs: (deals: number, moves: readonly Move[]) => peerHost(hearts, { seed: SEED, config: { deals } }, moves),
};

/** Plays `count` rooms as far as those moves go. Opening them is not timed. */
export function rooms(host: keyof typeof HOSTS, count: number, deals = 1): Job {
  return (scale, atPeak) => {
    const moves = script(deals * scale).slice(0, MOST_MOVES / count);
    const open = HOSTS[host](deals * scale, moves);
    let sent = 0;
    const openAll = () => times(count, () => open(() => sent++));
    let waiting: ReturnType<typeof openAll> | undefined;
    return {
      reset() {
        waiting = openAll();
      },
      run() {
        const all = waiting ?? openAll();
        sent = 0;
        for (const at of moves.keys()) {
          for (const play of all) play();
          if (at === moves.length / 2) atPeak(all);
        }
        waiting = undefined;
        assert.equal(sent, 4 * count * moves.length, 'Not every move reached every seat');
        return count * moves.length;
      },
    };
  };
}
