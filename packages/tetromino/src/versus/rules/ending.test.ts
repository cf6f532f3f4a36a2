import { versus } from '@stepcade/tetromino/versus';
import { expect, test } from 'vitest';
import { clear, keys, lock, match, primed } from '../play.fixture';

function knockOut(played, seat) {
  while (!played.view.sides[seat].well.over) played.play(keys(seat, '!'));
  return played;
}

test.each(['12', '21'])('when the next tick passes, whoever is left standing wins: %s', ([loser, winner]) => {
  const played = knockOut(match(), loser);
  expect(played.view).toMatchObject({ over: false, winners: [] });
  expect(played.play(50).event('gameOver')).toEqual({ type: 'gameOver', winners: [winner], cause: 'knockout' });
  expect(played.view).toMatchObject({ over: true, winners: [winner], ticks: 1 });
  expect(versus.winners(played.state)).toEqual([winner]);
});

test('until then, a seat that is out has no inputs, and the other plays on', () => {
  const played = knockOut(match(), '1');
  expect(played.refusal(keys('1', '<')[0])).toBe('game-over');
  expect(versus.legalActions(played.state, '1')).toEqual([{ type: 'tick' }]);
  expect(versus.toMove(played.state)).toEqual(['2']);
});

test('it is a draw if both go out in one tick', () => {
  const { state } = knockOut(knockOut(match(), '1'), '2').play(1);
  expect(versus.status(state).over).toBe(true);
  expect(versus.winners(state)).toEqual([]);
});

test('two seats that do nothing go out together', () => {
  expect(match().play(36_000).event('gameOver')).toEqual({ type: 'gameOver', winners: [], cause: 'knockout' });
});

test('garbage can knock a seat out', () => {
  const played = primed([50], { garbageCap: 60 }).play(clear('1'), 20, lock('2'), 1);
  expect(played.view.winners).toEqual(['1']);
});

test('a match that reaches its cap is a draw, whoever sent more', () => {
  const played = primed([4], { maxTicks: 100 }).play(clear('1'), 500);
  expect(played.event('gameOver')).toEqual({ type: 'gameOver', winners: [], cause: 'time' });
  expect(played.view.ticks).toBe(100);
  expect(versus.winners(played.state)).toEqual([]);
});

test('a knockout in the last tick counts', () => {
  expect(knockOut(match({ maxTicks: 1 }), '2').play(1).view.winners).toEqual(['1']);
});
