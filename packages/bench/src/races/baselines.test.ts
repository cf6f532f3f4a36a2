import { expect, test } from 'vitest';
import { baselineCascades, cascades } from './cascades';
import { baselineDecisions, decisions } from './decisions';
import { baselineTicks, ticks } from './maze-ticks';
import { baselineNodes, nodes } from './perft';

test.each([
  ['the bare loop ends on the same boards', () => decisions('research'), baselineDecisions],
  ['the tidy search counts the same nodes', nodes, baselineNodes],
  ['nested arrays clear as many blocks in each wave, and end the same', cascades, baselineCascades],
  ['the mutable maze scores the same in each game', ticks, baselineTicks],
])('%s as Stepcade', (_rule, ours, baseline) => {
  const { answer } = ours();
  expect(answer).toBeTruthy();
  expect(baseline().answer).toEqual(answer);
});
