// A maze with house rules: four chasers that leave home one by one and are slow in the tunnel, and a bonus to eat.
import { runTournament } from 'stepcade/arena';
import { chaser, createMaze, greedy, survivor } from 'stepcade/maze';

/** A brain of our own. It scatters like the others, until few candies are left. */
function relentless(sight, memory, random) {
  const rests = sight.phase === 'corners' && sight.candiesLeft > 40;
  return chaser(rests ? { ...sight, eater: sight.corner } : sight, memory, random);
}

const { standings } = runTournament(createMaze({ brains: { relentless } }), {
  entrants: Object.entries({ greedy, survivor }).map(([name, bot]) => ({ name, bot })),
  seeds: [0, 1, 2],
  config: {
    brains: ['relentless', 'ambusher', 'flanker', 'shy'],
    schedule: true,
    ownScatter: true,
    releaseTicks: 180,
    speeds: { tunnel: 60 },
    bonus: { after: [70, 170], at: { x: 13, y: 11 }, points: [10, 30, 50] },
  },
});
for (const { name, mean } of standings) console.log(`${name}: ${Math.round(mean)} a game against the four chasers`);
