import { fantasyLand } from '@stepcade/fantasy-land';
import { openTimeline } from '@stepcade/runtime';
import { bcts, tetromino } from '@stepcade/tetromino';
import { expect, test } from 'vitest';
import { live } from './games.fixture';

function heardIn(game) {
  const heard = [];
  game.subscribe((events) => heard.push(...events));
  return heard;
}

test.each([1, 7, 1000])('stretches of %i ticks give the events that the game gave, each once', (length) => {
  const game = live(tetromino, { pilot: { bot: bcts, pace: 50 } });
  const heard = heardIn(game);
  game.dispatch({ type: 'hardDrop' });
  game.run(400);
  const { duration, eventsBetween } = openTimeline(tetromino, game.replay());
  const events = [];
  for (let from = 0; from < duration; from += length) events.push(...eventsBetween(from, from + length));
  expect(events).toEqual(heard);
});

test('an event comes at the tick at which the state shows it, and going back gives none', () => {
  const game = live(tetromino);
  game.run(60);
  const { stateAt, eventsBetween } = openTimeline(tetromino, game.replay());
  const rowAt = (tick) => tetromino.view(stateAt(tick)).piece.y;
  for (let tick = 1; tick <= 60; tick++) {
    expect(eventsBetween(tick - 1, tick)).toHaveLength(rowAt(tick) - rowAt(tick - 1));
  }
  expect(eventsBetween(60, 0)).toEqual([]);
});

test("the events are those of the replay's player, unless another is named", () => {
  const game = live(fantasyLand, { player: 'ann', schedule: 'any' });
  const heard = heardIn(game);
  game.dispatch({ type: 'join', player: 'bo' });
  game.dispatch({ type: 'correct', player: 'bo', changes: {} });
  const { duration, eventsBetween } = openTimeline(fantasyLand, game.replay());
  expect(eventsBetween(0, duration)).toEqual(heard);
  expect(eventsBetween(0, duration, 'bo')).not.toEqual(heard);
});
