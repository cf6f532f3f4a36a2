#!/usr/bin/env node
import { Command } from 'commander';
import { matchCommand } from './commands/match';
import { playCommand } from './commands/play';
import { replayCommand } from './commands/replay';
import { scoresCommand } from './commands/scores';
import { tournamentCommand } from './commands/tournament';
import { verifyCommand } from './commands/verify';
import { workerCommand } from './commands/worker';
import { reportFailure } from './failure';
import { BUILT_INS } from './games';
import { divertLogs } from './terminal/output';
import { VERSION } from './version';

const program = new Command('stepcade')
  .enablePositionalOptions()
  .description('Classic games as deterministic rules: play them, run tournaments, and verify replays.')
  .version(VERSION)
  .addCommand(playCommand)
  .addCommand(tournamentCommand)
  .addCommand(matchCommand)
  .addCommand(workerCommand)
  .addCommand(verifyCommand)
  .addCommand(replayCommand)
  .addCommand(scoresCommand)
  .addHelpText(
    'after',
    `
Examples:
  stepcade play columns
  stepcade tournament tetromino --out replays
  stepcade tournament ./my-game.mjs --bots ./my-bot.mjs
  stepcade match versus --bots bcts,random
  stepcade verify replays
  stepcade replay replays/bcts-42.json --at 10
  stepcade help tournament`,
  );

for (const command of BUILT_INS.flatMap(({ commands = [] }) => commands)) program.addCommand(command);

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') reportFailure(error);
  process.exit();
});

divertLogs();
await program.parseAsync().catch(reportFailure);
