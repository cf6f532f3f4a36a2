// A monster brain of our own: a guard that walks from one super-candy to the next, and remembers which is due.
import { runTournament } from 'stepcade/arena';
import { createMaze, greedy, shortestPath, survivor } from 'stepcade/maze';

function guard({ layout, exits, index }, memory) {
  const posts = layout.tiles.flatMap((row, y) => [...row.matchAll(/o/g)].map((match) => ({ x: match.index, y })));
  const due = memory ?? index % posts.length;
  const moves = (exit) => shortestPath(layout, exit, posts[due]).length;
  const best = exits.reduce((a, b) => (moves(b) < moves(a) ? b : a));
  return { direction: best.direction, memory: moves(best) < 8 ? (due + 1) % posts.length : due };
}

const { standings } = runTournament(createMaze({ brains: { guard } }), {
  entrants: Object.entries({ greedy, survivor }).map(([name, bot]) => ({ name, bot })),
  seeds: [0, 1, 2],
  config: { brains: ['guard', 'bumbler'] },
});
for (const { name, mean } of standings) console.log(`${name}: ${Math.round(mean)} a game against two guards`);
