// The bots of a live game, and the seats that they leave to the person.
import {
  type AnySchedule,
  createReferee,
  describe,
  isSameJson,
  piecesOf,
  type Referee,
  requireSeat,
  type Seat,
  ticksIn,
} from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import { createPilot } from '../pilot';
import type { LiveOptions, PilotOptions } from './options';

export type Pilots = ReturnType<typeof pilotsOf>;

export function pilotsOf(referee: Referee, player: string | undefined, option: LiveOptions['pilot'] = []) {
  const { seats } = referee;
  const given: readonly PilotOptions[] = [option].flat();
  const flights = given.flatMap((pilot) => {
    requireSeat(referee, pilot.player, 'pilot.player');
    const named = pilot.player ?? player;
    const flown = seats.length > 1 && named !== undefined ? [named] : seats;
    return flown.map((seat) => ({ ...pilot, seat, fly: createPilot(referee, pilot, seat) }));
  });
  const twice = flights.find(({ seat }, at) => flights.findIndex((other) => other.seat === seat) < at);
  if (twice) fail('invalid-argument', 'pilot', `two bots have the seat ${describe(twice.seat)}`);

  // A bot in the person's seat, or in every seat of a demo, leaves them free to act as well.
  const opponents: readonly Seat[] = seats.length > 1 ? given.flatMap((pilot) => pilot.player ?? []) : [];
  const own = seats.filter((seat) => seat === player || !opponents.includes(seat));

  return {
    flights,

    /** The person's seat that may take a checked action on a state, if there is one. */
    seatFor(action: unknown, state: unknown = referee.state): { readonly seat: Seat } | null {
      const at = own.findIndex((seat) => referee.may(seat, action, state));
      return at < 0 ? null : { seat: own[at] };
    },

    /** Whether it is only a computer opponent's. */
    isOpponents(action: unknown, state: unknown = referee.state): boolean {
      const may = (seat: Seat) => referee.may(seat, action, state);
      return opponents.some(may) && !own.some(may);
    },

    fly(): void {
      for (const { seat, fly } of flights) {
        fly(
          () => referee,
          (action) => referee.act(seat, action),
        );
      }
    },
  };
}

/**
 * Takes bots through the game so far, so that they resume with the memory, the random stream and the pause that they
 * would have had. It stops as soon as they would have played otherwise, since the game was then not theirs.
 */
export function rehearse(
  { engine, seed, config, log }: Referee,
  terms: { readonly player: string | undefined; readonly schedule?: AnySchedule | 'any' },
  pilots: Pilots,
): void {
  const flights = pilots.flights.filter(({ stateless }) => !stateless);
  if (flights.length === 0) return;
  const referee = createReferee(engine, { seed, config, ...terms });
  const script = log.actions.flatMap((action, at) => (log.hosts.has(at) ? [] : [...piecesOf(engine, action, 1)]));
  /** Without ticks, a replay does not say how long they waited, but it cannot have been longer than this. */
  const longestWait = Math.max(...flights.map(({ pace = 0 }) => pace)) + 1;
  let next = 0;
  let idle = 0;
  let hasStrayed = false;

  function advance(): void {
    referee.take(undefined, script[next++]);
    idle = 0;
  }

  function play(input: unknown): void {
    const action = engine.parseAction(input);
    if (hasStrayed || !engine.step(referee.state, action).ok) return;
    if (isSameJson(action, script[next])) advance();
    else hasStrayed = true;
  }

  referee.start();
  while (next < script.length && !hasStrayed && idle <= longestWait) {
    const isTheirs = ticksIn(script[next]) > 0 || flights.some(({ seat }) => referee.may(seat, script[next]));
    if (isTheirs) {
      idle++;
      for (const { fly } of flights) fly(() => referee, play);
    }
    if (!isTheirs || ticksIn(script[next]) > 0) advance();
  }
}
