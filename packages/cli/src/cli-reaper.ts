// Outlives the command by a moment, to end the programs that a killed command could not end itself.
// Its input is a line `+PID` for each program that starts, and `-PID` for each that has ended.
import { createInterface } from 'node:readline';
import { killTree } from './bots/children';

const living = new Set<number>();
for await (const line of createInterface({ input: process.stdin })) {
  const pid = Number(line.slice(1));
  if (line.startsWith('+')) living.add(pid);
  else living.delete(pid);
}
for (const pid of living) killTree(pid);
