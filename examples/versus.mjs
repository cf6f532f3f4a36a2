// Two bots play a match: the same pieces, and each good clear sends garbage to the other.
import { openStream, seedKey } from 'stepcade/core';
import { game, versus } from 'stepcade/tetromino/versus';

const players = Object.entries({ 1: game.bots.bcts, 2: game.bots.dellacherie }).map(([seat, bot]) => ({
  seat,
  choose: bot(),
  random: openStream(seedKey(seat), 'bot'),
}));

let state = versus.init(7);
while (!versus.status(state).over) {
  for (const { seat, choose, random } of players) {
    const action = choose(versus.view(state, seat), versus.legalActions(state, seat), random);
    state = versus.step(state, action).state;
  }
  state = versus.step(state, { type: 'tick', n: game.pace }).state;
}
console.log(versus.render(versus.view(state)));
