#!/usr/bin/env node
import { fstatSync, writeFileSync } from 'node:fs';
import { main } from './cli-main';
import { attempt, reportFailure } from './failure';
import { divertLogs } from './terminal/output';

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') reportFailure(error);
  process.exit();
});

// Node's own stream takes a write to a file for done when only a part of it fitted on the disk.
// `bigint` keeps the answer out of the buffer in which Node 20 looks as it follows the links to a module.
if (fstatSync(process.stdout.fd, { bigint: true }).isFile()) {
  process.stdout.write = (chunk: string | Uint8Array, done?: unknown) => {
    attempt('Cannot write the output', () => writeFileSync(process.stdout.fd, chunk));
    if (typeof done === 'function') done();
    return true;
  };
}

divertLogs();
await main(process.argv.slice(2));
