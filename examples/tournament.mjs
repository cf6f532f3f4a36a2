// Pits a bot of our own against two built-in ones, and shows how its first game ended.
import { runTournament } from 'stepcade/arena';
import { verifyReplay } from 'stepcade/core';
import { bcts, random, tetromino } from 'stepcade/tetromino';
import low from './low-bot.mjs';

const { standings } = runTournament(tetromino, {
  entrants: Object.entries({ low, bcts, random }).map(([name, bot]) => ({ name, bot })),
  seeds: [0, 1, 2, 3, 4, 5, 6, 7],
  maxActions: 200,
  record: true,
  onGame({ result, replay }) {
    if (result.entrant !== 'low' || result.seed !== 0) return;
    console.log(tetromino.render(tetromino.view(verifyReplay(tetromino, replay).state)));
  },
});

for (const { rank, name, mean } of standings) console.log(`${rank}. ${name}: ${Math.round(mean)} a game`);
