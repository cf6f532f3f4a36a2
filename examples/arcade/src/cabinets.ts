import { columnsCabinet } from './columns/cabinet';
import { mazeCabinet } from './maze/cabinet';
import type { Cabinet } from './stage/cabinet';
import { tetrominoCabinet } from './tetromino/cabinet';

/** The games that run in real time. Fantasy Land has no ticks, and a screen of its own. */
export const cabinets: readonly Cabinet[] = [tetrominoCabinet, columnsCabinet, mazeCabinet];
