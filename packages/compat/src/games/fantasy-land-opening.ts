import type { Command, FantasyLandAction, FantasyLandOptions } from 'stepcade/fantasy-land';
import { PLAYERS } from './fantasy-land-actions';
import type { Opening } from './game';

const [ann, bo, zoe] = PLAYERS;

const command = (player: string, command: Command): FantasyLandAction => ({ type: 'command', player, command });

/** Meets the rejections that take a long chain of events, which random play seldom builds. */
export const landOpening: Opening<FantasyLandOptions, FantasyLandAction> = {
  // With so many items, one of each kind lies where the players start.
  options: { items: 2000, defensiveLimit: 1, robots: [] },
  actions: [
    { type: 'newDay', date: '2024-02-28' },
    ...PLAYERS.map((player) => ({ type: 'join', player }) as const),
    ...PLAYERS.map((player) => ({ type: 'login', player }) as const),
    ...Array.from({ length: 6 }, () => command(bo, { type: 'write', name: ann, text: 'Two\nlines' })),
    command(ann, { type: 'take', item: 'sickle' }),
    command(ann, { type: 'take', item: 'wax-plugs' }),
    command(ann, { type: 'take', item: 'vines' }),
    command(ann, { type: 'challenge', name: bo }),
    command(zoe, { type: 'challenge', name: bo }),
    command(ann, { type: 'use', item: 'vines' }),
    command(ann, { type: 'ending', choice: 1 }),
    ...PLAYERS.map((player) => ({ type: 'logout', player }) as const),
    { type: 'revive' },
    { type: 'login', player: ann },
    command(ann, { type: 'challenge', name: bo }),
  ],
};
