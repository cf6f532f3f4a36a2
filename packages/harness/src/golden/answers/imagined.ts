import { columns } from '@stepcade/columns';
import type { AnyEngine } from '@stepcade/core';
import { maze } from '@stepcade/maze';
import { tetromino } from '@stepcade/tetromino';
import { versus } from '@stepcade/tetromino/versus';
import { pig } from '../pig';
import { diceFor } from './dice';

/** The picture after a few moves, which bring out what the view hid. */
function imaginedOf(engine: AnyEngine, config: unknown, player?: string) {
  const dice = diceFor(engine.id);
  const seen = engine.view(engine.init('golden', config), player);
  let state = engine.imagine?.(seen, dice, player);
  for (let move = 0; move < 12 && !engine.status(state).over; move++) {
    const action = dice.pick(engine.legalActions(state, player)) as { type: string };
    state = engine.step(state, action.type === 'tick' ? { type: 'tick', n: 60 } : action).state;
  }
  return engine.render(engine.view(state, player)).split('\n');
}

export const imagined = () => [
  ...imaginedOf(tetromino, { preset: 'guideline' }),
  ...imaginedOf(versus, {}, '2'),
  ...imaginedOf(columns, {}),
  ...imaginedOf(maze, { demo: true }),
  ...imaginedOf(pig, {}),
];
