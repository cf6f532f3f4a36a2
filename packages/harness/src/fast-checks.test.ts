// `step` lets common actions skip their schema. That must never change what it accepts.
import { columns } from '@stepcade/columns';
import { fantasyLand } from '@stepcade/fantasy-land';
import { maze } from '@stepcade/maze';
import { tetromino } from '@stepcade/tetromino';
import { expect, test } from 'vitest';

const ODD_VALUES = [undefined, null, true, -0, -1, 4, 1.5, Number.NaN, 2 ** 53, '1', 'nowhere', [], {}];

/** The action with one field changed or added, at any depth. */
function* nearMisses(action) {
  yield { ...action, extra: 1 };
  for (const [name, value] of Object.entries(action)) {
    const others = typeof value === 'object' ? [...ODD_VALUES, ...nearMisses(value)] : ODD_VALUES;
    for (const other of others) yield { ...action, [name]: other };
  }
}

function outcomeOf(play) {
  try {
    return play();
  } catch (error) {
    return error.code ?? error;
  }
}

const LOGGED_IN = ['join', 'login'].map((type) => ({ type, player: 'ann' }));

test.each([
  ['tetromino', tetromino, []],
  ['columns', columns, []],
  ['maze', maze, []],
  ['fantasy-land', fantasyLand, LOGGED_IN],
])('%s steps an action just as it steps the parsed action', (_name, engine, opening) => {
  const state = opening.reduce((before, action) => engine.step(before, action).state, engine.init(1));
  const actions = engine.legalActions(state, 'ann').flatMap((action) => [action, ...nearMisses(action)]);
  expect(actions.length).toBeGreaterThan(100);
  for (const action of actions) {
    const parsedFirst = outcomeOf(() => engine.step(state, engine.parseAction(action)));
    expect(
      outcomeOf(() => engine.step(state, action)),
      JSON.stringify(action),
    ).toEqual(parsedFirst);
  }
});
