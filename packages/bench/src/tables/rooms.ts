import { figure, ratio } from '../markdown';
import { memoryOf, speedOf } from '../measure/probes';
import { rooms as play } from '../races/rooms';
import type { Line, Table } from './table';

const unwatched = () => {};

function lineOf(count: number): Line {
  return {
    name: `rooms-${count}`,
    sides: {
      ours: () => speedOf(play('ours', count)(1, unwatched)),
      theirs: () => speedOf(play('theirs', count)(1, unwatched)),
      ourBytes: () => memoryOf(play('ours', count), 1),
      theirBytes: () => memoryOf(play('theirs', count), 1),
    },
    cells({ figures: { ours, theirs, ourBytes, theirBytes }, ratioOf }) {
      const megabytes = [ourBytes, theirBytes].map((bytes) => figure(bytes / 1e6));
      return [figure(count), figure(ours), figure(theirs), ratio(ratioOf('ours', 'theirs')), ...megabytes];
    },
  };
}

export const rooms: Table = {
  name: 'rooms',
  columns: ['Rooms in one process', 'Moves a second', 'boardgame.io', 'Ratio', 'Memory, MB', 'boardgame.io, MB'],
  // A round is up to 160,000 moves, which is its own warming up.
  plan: { heats: 1, warmUps: 0, rounds: 2 },
  needsPeers: true,
  lines: [1000, 10_000].map(lineOf),
};
