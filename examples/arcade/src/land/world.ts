import { type Seed, verifyReplay } from 'stepcade/core';
import { type FantasyLandAction, type FantasyLandOptions, fantasyLand } from 'stepcade/fantasy-land';
import { createLiveGame } from 'stepcade/runtime';
import { openSlot } from '../page/storage';

/** The log-on name of the only player. */
export const PLAYER = 'you';

const DAY_MS = 86_400_000;

function start(seed: Seed, config: FantasyLandOptions) {
  return createLiveGame(fantasyLand, { seed, config, player: PLAYER });
}

/** A world in play. */
export type LandGame = ReturnType<typeof start>;

/** The world is kept as its replay, not its state, so that a saved replay goes back to the first day. */
export const worldSlot = openSlot('fantasy-land', 'the Fantasy Land world', (text): LandGame => {
  const verdict = verifyReplay(fantasyLand, text);
  if (!verdict.ok) throw new Error(verdict.message);
  const game = start(verdict.replay.seed, verdict.replay.config);
  for (const action of verdict.replay.actions) game.dispatch(action);
  return game;
});

/** A world with nobody in it. It never restarts, since a month here can pass in minutes. */
export function newWorld(): LandGame {
  const game = start(crypto.getRandomValues(new Uint32Array(4)).join('-'), { season: 'continuous' });
  game.dispatch(newDay(Date.now()));
  return game;
}

/** What brings the player in. The map is free, and lasts for one visit. */
export const arrival: readonly FantasyLandAction[] = [
  { type: 'login', player: PLAYER },
  { type: 'command', player: PLAYER, command: { type: 'map' } },
];

/** What ends the day of that date, and brings the player in on the next. */
export function nextDay(date: string | null): FantasyLandAction[] {
  return [newDay(date ? Date.parse(date) + DAY_MS : Date.now()), ...arrival];
}

function newDay(time: number): FantasyLandAction {
  return { type: 'newDay', date: new Date(time).toISOString().slice(0, 10) };
}
