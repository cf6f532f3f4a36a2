// Games are cut very short, so that any cost of the pairings and standings shows.
import { runMatches, runTournament } from 'stepcade/arena';
import { random, tetromino } from 'stepcade/tetromino';
import { game, versus } from 'stepcade/tetromino/versus';
import type { Job } from '../../measure/probes';
import { times } from '../../times';
import { commands } from '../fantasy-land';

const entrantsOf = <Bot>(count: number, bot: Bot) => times(count, (at) => ({ name: `entrant ${at}`, bot }));

export const tournament: Job = (scale, atPeak) => ({
  run() {
    const entrants = entrantsOf(100 * scale, random);
    const result = runTournament(tetromino, { entrants, seeds: [0, 1, 2, 3], maxActions: 2 });
    atPeak(result);
    return result.games.length;
  },
});

export const roundRobin: Job = (scale, atPeak) => ({
  run() {
    const entrants = entrantsOf(6 * scale, game.bots.random);
    const result = runMatches(versus, { entrants, seeds: [0], maxActions: 1 });
    atPeak(result);
    return result.matches.length;
  },
});

export const world: Job = (scale, atPeak) => commands(25 * scale, atPeak);
