// A live game as the terminal plays it: who sits where, and keys that are never released.
import type { Bot, KeyMap, Seed } from '@stepcade/core';
import { seatsToMove, ticksIn } from '@stepcade/core/internal';
import { createLiveGame, type LiveOptions } from '@stepcade/runtime';
import type { HostedGame } from '../games/hosted';

/** The bot in every seat but the first. In a demo it takes that too. */
export interface Opponent {
  readonly name: string;
  readonly bot: Bot<unknown, unknown>;
  readonly pace: number;
  readonly seats: readonly string[];
}

export interface PlaySetup {
  readonly seed: Seed;
  readonly config: unknown;
  readonly keys?: KeyMap<unknown>;
  /** The game's first bot plays. */
  readonly demo: boolean;
  readonly opponent?: Opponent;
}

export type TerminalGame = ReturnType<typeof startGame>;

function castOf({ engine, bots, defaultBots, pace }: HostedGame, { keys, demo, opponent }: PlaySetup): LiveOptions {
  if (demo) return { pilot: { bot: opponent?.bot ?? bots[defaultBots[0]], pace: opponent?.pace ?? pace } };
  if (!opponent) return { keys, player: engine.schedule?.player };
  const [own, ...others] = opponent.seats;
  return { keys, player: own, pilot: others.map((player) => ({ bot: opponent.bot, pace: opponent.pace, player })) };
}

export function startGame(game: HostedGame, setup: PlaySetup) {
  const { engine } = game;
  const cast = castOf(game, setup);
  const live = createLiveGame(engine, { seed: setup.seed, config: setup.config, ...cast });
  return {
    live,

    /** The legal actions that are the player's to choose. */
    choices(): readonly unknown[] {
      if (setup.opponent && !seatsToMove(engine, live.state).includes(setup.opponent.seats[0])) return [];
      return engine.legalActions(live.state, cast.player).filter((action) => !engine.realTime || !ticksIn(action));
    },

    /** Says whether the game has a use for the key. */
    press(key: string): boolean {
      const isUsed = live.keyDown(key);
      live.keyUp(key); // a terminal reports no releases, and repeats by itself
      return isUsed;
    },
  };
}
