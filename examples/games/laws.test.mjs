// Holds each example game to the laws: node examples/games/laws.test.mjs
import { test } from 'node:test';
import { laws } from 'stepcade/testing';
import fours from './fours.mjs';
import gems from './gems.mjs';
import guards from './guards.mjs';
import skirmish from './skirmish.mjs';

const GAMES = [
  [gems, { configs: [{ moves: 6 }], events: ['wave'] }],
  [guards, { events: ['picked', 'tagged'] }],
  [fours, { events: ['dropped'] }],
  [skirmish, { events: ['struck', 'hit', 'won', 'drank'] }],
];

for (const [{ engine, title }, options] of GAMES) {
  for (const law of laws(engine, { ...options, runs: 5 })) test(`${title}: ${law.name}`, law.check);
}
