// Learns a tetromino policy by the cross-entropy method: try many weights, keep the best, and try again round them.
import { runTournament } from 'stepcade/arena';
import { createEnv } from 'stepcade/learn';
import { bctsWeights, game, random, weightedBot } from 'stepcade/tetromino';

const env = createEnv(game, { task: 'placements', games: 100, config: { preset: 'research', height: 8 } });
const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;
const normal = () => Math.sqrt(-2 * Math.log(1 - Math.random())) * Math.cos(2 * Math.PI * Math.random());

function bestSlot(weights, at) {
  const worths = [];
  for (let slot = at * env.actionCount; env.masks[slot]; slot++) {
    const topsOut = env.observations[9 * slot + 8];
    worths.push(weights.reduce((sum, weight, f) => sum + weight * env.observations[9 * slot + f], -1e6 * topsOut));
  }
  return worths.indexOf(Math.max(...worths));
}

let beliefs = Object.keys(bctsWeights).map((name) => ({ name, centre: 0, variance: 100 }));
for (let round = 1; round <= Number(process.argv[2] ?? 20); round++) {
  const tries = Array.from(env.rewards, () => beliefs.map((b) => b.centre + Math.sqrt(b.variance) * normal()));
  const losses = new Map(tries.map((weights) => [weights, 0]));
  for (let piece = 0; piece < 100 * round; piece++) {
    env.step(tries.map(bestSlot));
    for (const [at, weights] of tries.entries()) losses.set(weights, losses.get(weights) + env.terminated[at]);
  }
  const elite = tries.toSorted((a, b) => losses.get(a) - losses.get(b)).slice(0, 10);
  beliefs = beliefs.map(({ name }, f) => {
    const centre = mean(elite.map((weights) => weights[f]));
    return { name, centre, variance: 1 + mean(elite.map((weights) => (weights[f] - centre) ** 2)) };
  });
  console.log(`Round ${round}: ${Math.round((100 * round) / mean([...losses.values()]))} pieces a game`);
}

const learnt = weightedBot(Object.fromEntries(beliefs.map(({ name, centre }) => [name, centre])));
const entrants = Object.entries({ learnt, random }).map(([name, bot]) => ({ name, bot }));
const terms = { seeds: [0, 1, 2, 3], config: { preset: 'research' }, maxActions: 2000 };
for (const { name, mean } of runTournament(game.engine, { entrants, ...terms }).standings)
  console.log(`${name}: ${mean} lines`);
