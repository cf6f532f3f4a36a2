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

test('the planner clears a row rather than let waiting garbage rise over the top', () => {
  const board = ['######...#', ...Array(5).fill(['#.########', '########.#']).flat()];
  const played = match({ well: { board, queue: 'LOOSZO' }, garbageCap: 20 });
  const view = versus.view(played.state, '1');
  const sides = { ...view.sides, 1: { ...view.sides[1], waiting: [{ rows: 9, ticks: 0 }] } };
  const legal = versus.legalActions(played.state, '1');
  played.play(game.bots.planner()({ ...view, sides }, legal, openStream(seedKey(0), 'bot'), '1'));
  expect(played.view.sides[1].well.lines).toBe(1);
});
