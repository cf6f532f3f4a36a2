/**
 * The source of an `exec:` bot that answers each `choose` with the value of an expression, unless that is `undefined`.
 * The expression sees `start`, `view`, `legal`, and how many `games` and `moves` its process has had.
 */
export const program = (expression) => `
  const fs = require('node:fs');
  let [start, games, moves] = [null, 0, 0];
  require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
    const { type, view, legal } = JSON.parse(line);
    if (type === 'start') [start, games] = [JSON.parse(line), games + 1];
    if (type !== 'choose') return;
    moves++;
    const answer = (${expression});
    if (answer !== undefined) console.log(JSON.stringify(answer));
  });`;

export const HANG = 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)';
