import type { Builds } from '../builds';
import { columnsProbes } from './columns';
import { coreProbes } from './core';
import { errorProbes } from './errors';
import { landProbes } from './fantasy-land';
import { mazeProbes } from './maze';
import { tetrominoProbes } from './tetromino';
import { tournamentProbes } from './tournaments';

const PROBES = [
  ...coreProbes,
  ...errorProbes,
  ...tetrominoProbes,
  ...columnsProbes,
  ...mazeProbes,
  ...landProbes,
  ...tournamentProbes,
];

export function checkFunctions(builds: Builds): string {
  let inputs = 0;
  for (const comparison of PROBES) inputs += comparison(builds);
  return `${inputs} inputs`;
}
