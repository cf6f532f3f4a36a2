import type {
  FantasyLandAction,
  FantasyLandEvent,
  FantasyLandOptions,
  FantasyLandState,
  FantasyLandView,
} from 'stepcade/fantasy-land';
import { landAction, PLAYERS } from './fantasy-land-actions';
import { landOpening } from './fantasy-land-opening';
import { landOptions } from './fantasy-land-options';
import type { Game } from './game';

export const fantasyLand: Game<
  FantasyLandOptions,
  FantasyLandState,
  FantasyLandAction,
  FantasyLandEvent,
  FantasyLandView
> = {
  name: 'fantasy-land',
  typePrefix: 'FantasyLand',
  games: 30,
  length: 300,
  players: PLAYERS,
  // These take 1,000 players and 8 MiB of mail.
  outOfReach: ['world-full', 'mail-full'],
  customOptions: { turnsPerDay: 20 },
  opening: landOpening,
  engine: (build) => build.land.fantasyLand,
  bots: ({ land: { duelist, random } }) => ({ duelist, random }),
  options: landOptions,
  stray: landAction,
  extras: ({ land }, state, events) => ({
    hostView: land.hostView(state),
    narrate: events.map((event) => land.narrate(event, 'Reader')),
  }),
};
