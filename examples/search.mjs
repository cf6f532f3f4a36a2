// The two general searches, with no options, against each game's own greedy bot.
import { runMatches, runTournament } from 'stepcade/arena';
import { game as columns } from 'stepcade/columns';
import { game as maze } from 'stepcade/maze';
import { beamSearch, treeSearch } from 'stepcade/search';
import fours from './games/fours.mjs';

// For the figures in the manual: node examples/search.mjs 16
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
  for (const { name, mean, interval } of standings) {
    const spread = games > 1 ? ` (${interval.map(Math.round).join(' to ')})` : '';
    console.log(`  ${name}: ${Math.round(mean)}${spread}`);
  }
}

const { standings } = runMatches(fours.engine, { entrants: entrantsOf(fours), seeds });
console.log(`${fours.title}, matches`);
for (const { name, against } of standings) {
  for (const { name: rival, wins, draws, losses } of against) {
    if (rival === 'greedy') console.log(`  ${name} against greedy: ${wins} won, ${draws} drawn, ${losses} lost`);
  }
}
