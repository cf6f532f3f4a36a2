import { runMatches } from '@stepcade/arena';
import { treeSearch } from '@stepcade/search';
import { expect, test } from 'vitest';
import { hearts, random } from '../../../examples/games/hearts.mjs';

test('the tree search beats random at the example card game', () => {
  const entrants = Object.entries({ search: treeSearch(hearts, { iterations: 60 }), random }).map(([name, bot]) => ({
    name,
    bot,
  }));
  const [first] = runMatches(hearts, { entrants, seeds: [0, 1, 2] }).standings;
  expect(first.name).toBe('search');
});
