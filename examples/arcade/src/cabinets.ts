import { columnsCabinet } from './columns/cabinet';
import { mazeCabinet } from './maze/cabinet';
import type { Cabinet } from './stage/cabinet';
import { tetrominoCabinet } from './tetromino/cabinet';
import { versusCabinet } from './versus/cabinet';
import { pairCabinet } from './versus/pair';

/** Those that have a card on the menu, and a turn in the demo. */
export const featured: readonly Cabinet[] = [tetrominoCabinet, versusCabinet, columnsCabinet, mazeCabinet];

/** The games that run in real time. Fantasy Land has no ticks, and a screen of its own. */
export const cabinets: readonly Cabinet[] = [...featured, pairCabinet];
