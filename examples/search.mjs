// The two general searches, with no options, against each game's own greedy bot.
import { runMatches, runTournament } from 'stepcade/arena';
import { game as columns } from 'stepcade/columns';
import { game as maze } from 'stepcade/maze';
import { beamSearch, treeSearch } from 'stepcade/search';
import fours from './games/fours.mjs';

// One short game each, with less thought in the maze, or with --full the manual's figures, which take minutes.
const isFull = process.argv.includes('--full');
const seeds = [...Array(isFull ? 16 : 1).keys()];

const HASTY = { beam: { width: 4, samples: 1, depth: 6 }, tree: { iterations: 40, depth: 6 } };

const entrantsOf = ({ engine, bots }, { beam, tree } = {}) => [
  { name: 'beam', bot: beamSearch(engine, beam) },
  { name: 'tree', bot: treeSearch(engine, tree) },
  { name: 'greedy', bot: bots.greedy },
];

for (const [game, settings, options] of [
  [columns, { maxActions: isFull ? 50 : 12 }],
  isFull ? [maze, { maxActions: 300 }] : [maze, { maxActions: 130, config: { lives: 1 } }, HASTY],
]) {
  const { standings } = runTournament(game.engine, { entrants: entrantsOf(game, options), seeds, ...settings });
  console.log(`${game.title}, mean score`);
  for (const { name, mean, interval } of standings) {
    const spread = isFull ? ` (${interval.map(Math.round).join(' to ')})` : '';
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
