// A decision of a program, as the command's user waits for it: the view and the legal actions, two pipes, and the step.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import type { Tournament } from 'stepcade/arena';
import type { Probe } from '../measure/probes';

function tournament(games: number) {
  const folder = dirname(process.argv[1]); // .cache/bench, which has the bot too
  const command = [join(folder, '..', '..', 'dist', 'cli.js'), 'tournament', 'tetromino'];
  const flags = ['--games', `1-${games}`, '--bots', 'low=exec:node low-bot.mjs', '--jobs', '1', '--json'];
  const start = performance.now();
  const output = execFileSync(process.execPath, [...command, ...flags], { cwd: folder, encoding: 'utf8' });
  const milliseconds = performance.now() - start;
  const result: Tournament<unknown> = JSON.parse(output);
  assert.equal(result.standings[0].forfeits, 0, 'The program forfeited');
  return { milliseconds, decisions: result.games.reduce((sum, { actions }) => sum + actions, 0) };
}

/** Reads milliseconds by the clock. A short tournament is taken from a long one, which leaves out starting up. */
export function programDecisions(): Probe {
  return {
    read() {
      const short = tournament(2);
      const long = tournament(100);
      return (long.milliseconds - short.milliseconds) / (long.decisions - short.decisions);
    },
  };
}
