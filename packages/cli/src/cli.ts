#!/usr/bin/env node
import { main } from './cli-main';
import { reportFailure } from './failure';
import { divertLogs } from './terminal/output';

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') reportFailure(error);
  process.exit();
});

divertLogs();
await main(process.argv.slice(2));
