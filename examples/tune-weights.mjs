// Learns a bot's weights from nothing by the cross-entropy method: sample, keep the best, and sample again round them.
// A short well keeps the games short. More rounds, samples and seeds give a stronger bot.
import { runTournament } from 'stepcade/arena';
import { openStream, seedKey } from 'stepcade/core';
import { bctsWeights, tetromino, weightedBot } from 'stepcade/tetromino';

const [ROUNDS, SAMPLES, ELITE] = [5, 30, 5];
const random = openStream(seedKey('tuning'), 'samples');
const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
/** The sum of twelve uniform draws is close to a normal one. */
const normal = () => 12 * mean(Array.from({ length: 12 }, () => random.int(1000) / 999)) - 6;

let beliefs = Object.keys(bctsWeights).map((feature) => ({ feature, centre: 0, variance: 100 }));

for (let round = 1; round <= ROUNDS; round++) {
  const sample = () =>
    beliefs.map(({ feature, centre, variance }) => [feature, centre + Math.sqrt(variance) * normal()]);
  const samples = Array.from({ length: SAMPLES }, () => Object.fromEntries(sample()));
  const { standings } = runTournament(tetromino, {
    entrants: samples.map((weights, index) => ({ name: `${index}`, bot: weightedBot(weights) })),
    seeds: [`${round}a`, `${round}b`],
    config: { preset: 'research', height: 6 },
  });
  const elite = standings.slice(0, ELITE).map(({ name }) => samples[name]);
  beliefs = beliefs.map(({ feature }) => {
    const centre = mean(elite.map((weights) => weights[feature]));
    // A little noise keeps the search from settling too soon.
    return { feature, centre, variance: 4 + mean(elite.map((weights) => (weights[feature] - centre) ** 2)) };
  });
  console.log(`Round ${round}: ${mean(standings.map((standing) => standing.mean)).toFixed(1)} rows a game`);
}
console.table(beliefs.map(({ feature, centre }) => ({ feature, weight: Number(centre.toFixed(2)) })));
