import { perft } from 'stepcade/tetromino';
import { createPerft } from '../baselines/perft';
import type { Work } from '../measure/probes';

const QUEUE = 'IOLJ';

const counting = (count: (queue: string) => number): Work => ({ answer: count(QUEUE), run: () => count(QUEUE) });

export const nodes = (): Work => counting(perft);

export const baselineNodes = (): Work => counting(createPerft());
