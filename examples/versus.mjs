// Two bots play the same pieces, and each clear sends garbage to the other.
import { openStream, seedKey } from 'stepcade/core';
import { bcts, dellacherie, tetromino } from 'stepcade/tetromino';

const attackOf = ({ rows, spin, backToBack, combo }) =>
  (spin === 'full' ? 2 * rows.length : [0, 0, 1, 2, 4][rows.length]) + (backToBack ? 1 : 0) + combo;

const holes = openStream(seedKey('versus'), 'holes');
const players = Object.entries({ bcts, dellacherie }).map(([name, bot]) => ({
  name,
  choose: bot(),
  random: openStream(seedKey(name), 'bot'),
  state: tetromino.init('versus', { preset: 'guideline', garbage: true, height: 12 }),
}));
const isOver = ({ state }) => tetromino.status(state).over;

for (let turn = 0; !players.some(isOver); turn++) {
  const [player, opponent] = turn % 2 === 0 ? players : players.toReversed();
  const action = player.choose(tetromino.view(player.state), tetromino.legalActions(player.state), player.random);
  const { state, events } = tetromino.step(player.state, action);
  player.state = state;
  const clear = events.find(({ type }) => type === 'cleared');
  // Attacks grow as the game goes on, so that it ends.
  const rows = clear ? attackOf(clear) + Math.floor(turn / 200) : 0;
  if (rows > 0) opponent.state = tetromino.step(opponent.state, { type: 'garbage', rows, hole: holes.int(10) }).state;
}

for (const { name, state } of players) console.log(`${name}\n${tetromino.render(tetromino.view(state))}\n`);
console.log(`${players.find((player) => !isOver(player)).name} wins`);
