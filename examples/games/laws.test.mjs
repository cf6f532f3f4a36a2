// Holds each example game to the laws: node examples/games/laws.test.mjs
import { test } from 'node:test';
import { laws } from 'stepcade/testing';
import fours from './fours.mjs';
import gems from './gems.mjs';
import guards from './guards.mjs';
import hearts, { disguise } from './hearts.mjs';

const GAMES = [
  [gems, { configs: [{ moves: 6 }], events: ['wave'] }],
  [guards, { events: ['picked', 'tagged'] }],
  [fours, { events: ['dropped'] }],
  [hearts, { configs: [{ deals: 2 }], length: 130, disguise, events: ['passed', 'played', 'took', 'dealt'] }],
];

for (const [{ engine, title }, options] of GAMES) {
  for (const law of laws(engine, { ...options, runs: 5 })) test(`${title}: ${law.name}`, law.check);
}
