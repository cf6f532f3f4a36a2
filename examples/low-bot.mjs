// A tetromino bot that puts each piece as low as it will go.
//   npm start -- tournament tetromino --bots random,examples/low-bot.mjs
import { cellsOf } from 'stepcade/tetromino';

export default () => (view, legal) => {
  const depth = (place) => cellsOf(view, place).reduce((sum, { y }) => sum + y, 0);
  const places = legal.filter(({ type }) => type === 'place');
  return places.reduce((best, place) => (depth(place) > depth(best) ? place : best));
};
