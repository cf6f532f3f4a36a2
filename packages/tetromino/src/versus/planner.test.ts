import { playMatch } from '@stepcade/arena';
import { openStream, seedKey } from '@stepcade/core';
import { game, versus } from '@stepcade/tetromino/versus';
import { expect, test } from 'vitest';
import { match } from './play.fixture';

test('the planner beats bcts', () => {
  const entrants = ['bcts', 'planner'].map((name) => ({ name, bot: game.bots[name] }));
  const { result } = playMatch(versus, { entrants, seed: 1, config: { well: { height: 14 } } });
  expect(result).toMatchObject({ winner: 'planner', outcome: 'finished' });
});

test('the planner clears a row that it would keep, rather than let waiting garbage rise over the top', () => {
  function linesWith(waiting) {
    const played = match({ well: { board: ['######...#', '#########.'], queue: 'LOOSZO' }, garbageCap: 20 });
    const view = versus.view(played.state, '1');
    const sides = { ...view.sides, 1: { ...view.sides[1], waiting } };
    const legal = versus.legalActions(played.state, '1');
    played.play(game.bots.planner()({ ...view, sides }, legal, openStream(seedKey(0), 'bot'), '1'));
    return played.view.sides[1].well.lines;
  }
  expect(linesWith([])).toBe(0);
  expect(linesWith([{ rows: 20, ticks: 0 }])).toBe(1);
});
