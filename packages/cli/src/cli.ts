#!/usr/bin/env node
import { Command } from 'commander';
import { replayCommand } from './commands/replay';
import { tournamentCommand } from './commands/tournament';
import { verifyCommand } from './commands/verify';
import { reportFailure } from './failure';

declare const STEPCADE_VERSION: string;

const program = new Command('stepcade')
  .description('Classic games as deterministic rules: run tournaments, and verify and show replays.')
  .version(STEPCADE_VERSION)
  .addCommand(tournamentCommand)
  .addCommand(verifyCommand)
  .addCommand(replayCommand)
  .addHelpText(
    'after',
    `
Examples:
  stepcade tournament tetromino --out replays
  stepcade verify replays
  stepcade replay replays/bcts-42.json --at 10
  stepcade help tournament`,
  );

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') reportFailure(error);
  process.exit();
});

await program.parseAsync().catch(reportFailure);
