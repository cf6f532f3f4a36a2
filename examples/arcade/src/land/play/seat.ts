import {
  type Command,
  type FantasyLandEvent,
  type FantasyLandReason,
  type FantasyLandState,
  type FantasyLandView,
  fantasyLand,
} from 'stepcade/fantasy-land';
import { followClock } from '../world/calendar';
import { admit } from '../world/hosting';
import { currentWorld, updateWorld } from '../world/store';
import type { World } from '../world/world';

/** What came of a command: the events that the player sees, or else why it was refused. */
export interface Outcome {
  readonly events: readonly FantasyLandEvent[];
  readonly reason?: FantasyLandReason;
}

/** One player's hold on the world. */
export interface Seat {
  readonly player: string;
  state(): FantasyLandState;
  view(): FantasyLandView;
  /** Why a command would be refused, if it would be. */
  refusalOf(command: Command): FantasyLandReason | undefined;
  send(command: Command): Outcome;
  /** Catches up with other tabs and the clock, makes a change as the host if there is one, and has the player in. */
  host(change?: (world: World) => void): void;
}

/** The seat of whoever has that log-on name. */
export function seatOf(player: string): Seat {
  const state = () => currentWorld().state;
  const view = () => fantasyLand.view(state(), player);

  function arrive(world: World): void {
    // A new day would end a duel, and waste the charms that were spent in it.
    if (!view().encounter) followClock(world);
    admit(world, player);
  }

  return {
    player,
    state,
    view,
    refusalOf(command) {
      // The rules would say only that a toad is not logged in.
      if (view().you?.barred) return 'barred-today';
      const trial = fantasyLand.step(state(), { type: 'command', player, command });
      return trial.ok ? undefined : trial.reason;
    },
    send: (command) =>
      updateWorld((world) => {
        arrive(world);
        const step = world.play({ type: 'command', player, command });
        return step.ok
          ? { events: fantasyLand.visibleEvents(step.events, player) }
          : { events: [], reason: step.reason };
      }),
    host: (change) =>
      updateWorld((world) => {
        arrive(world);
        change?.(world);
        admit(world, player);
      }),
  };
}
