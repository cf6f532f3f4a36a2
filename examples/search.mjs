// The two general searches, with no options, against each game's own greedy bot.
import { runMatches, runTournament } from 'stepcade/arena';
import { game as columns } from 'stepcade/columns';
import { game as maze } from 'stepcade/maze';
import { beamSearch, treeSearch } from 'stepcade/search';
import fours from './games/fours.mjs';

// For the figures in the manual: node examples/search.mjs 24
const games = Number(process.argv[2] ?? 1);
const seeds = [...Array(games).keys()];

const entrantsOf = ({ engine, bots }) => [
  { name: 'beam', bot: beamSearch(engine) },
  { name: 'tree', bot: treeSearch(engine) },
  { name: 'greedy', bot: bots.greedy },
];

for (const [game, maxActions] of [
  [columns, 50],
  [maze, 300],
]) {
  const { standings } = runTournament(game.engine, { entrants: entrantsOf(game), seeds, maxActions });
  console.log(`${game.title}, mean score`);
  console.table(standings, ['name', 'mean', 'interval']);
}

const { standings } = runMatches(fours.engine, { entrants: entrantsOf(fours), seeds });
console.log(`${fours.title}, against greedy`);
console.table(standings.flatMap(({ name, against }) => against.filter(isGreedy).map((tally) => ({ ...tally, name }))));

function isGreedy({ name }) {
  return name === 'greedy';
}
