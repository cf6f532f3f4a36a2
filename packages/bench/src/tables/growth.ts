import { figure, ratio } from '../markdown';
import { type Job, memoryOf, speedOf } from '../measure/probes';
import { cascadeArea, flowFieldArea, pathArea, slideArea } from '../races/growth/area';
import { roundRobin, tournament, world } from '../races/growth/entrants';
import { liveLength, matchLength, sessionLength, soloLength } from '../races/growth/length';
import { rooms } from '../races/rooms';
import type { Line, Table } from './table';

interface Growth {
  readonly title: string;
  readonly unit: string;
  readonly job: Job;
}

const GROWTHS: Record<string, Growth> = {
  cascades: { title: 'A cascade on 1,600 cells', unit: 'cell of a wave', job: cascadeArea },
  slides: { title: 'Sliding into 6,400 cells', unit: 'waypoint', job: slideArea },
  path: { title: '`findPath` on 40,000 tiles', unit: 'tile', job: pathArea },
  flow: { title: '`flowField` on 40,000 tiles', unit: 'tile', job: flowFieldArea },
  tournament: { title: 'A tournament of 100 entrants', unit: 'game', job: tournament },
  'round-robin': { title: 'A round robin of 6 entrants', unit: 'match', job: roundRobin },
  world: { title: 'Fantasy Land with 25 players', unit: 'command', job: world },
  solo: { title: 'A recorded game of 1,000 pieces', unit: 'piece', job: soloLength },
  versus: { title: 'A recorded match of 500 pieces a seat', unit: 'piece', job: matchLength },
  live: { title: 'A live game of 3,600 ticks, with a replay each second', unit: 'tick', job: liveLength },
  room: { title: 'A room of 10 deals', unit: 'move', job: rooms('ours', 1, 10) },
  session: { title: 'A session of 1,800 ticks', unit: 'tick', job: sessionLength },
};

/** One run of a large job takes about this long. With shorter rounds, the small side would be the less warmed up. */
const ROUND_SECONDS = 0.5;

const unwatched = () => {};

function lineOf([name, { title, unit, job }]: [string, Growth]): Line {
  return {
    name: `growth-${name}`,
    sides: {
      small: () => speedOf(job(1, unwatched), ROUND_SECONDS),
      large: () => speedOf(job(10, unwatched), ROUND_SECONDS),
      smallBytes: () => memoryOf(job, 1),
      largeBytes: () => memoryOf(job, 10),
    },
    cells({ figures: { smallBytes, largeBytes }, ratioOf }) {
      return [title, unit, ratio(ratioOf('small', 'large')), figure(smallBytes / 1e6), figure(largeBytes / 1e6)];
    },
  };
}

export const growth: Table = {
  name: 'growth',
  columns: ['Job', 'Unit', 'Time a unit, at ten times the size', 'Memory, MB', 'MB at ten times the size'],
  plan: { heats: 1, warmUps: 3, rounds: 5 },
  lines: Object.entries(GROWTHS).map(lineOf),
};
