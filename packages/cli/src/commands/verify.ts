import { printable } from '@stepcade/core/internal';
import { Command } from 'commander';
import { jsonFilesAt } from '../files/read';
import { gameOption, jobsOption, limitsFrom, maxWorkOption, type SettingFlags, type WorkFlags } from '../flags';
import { formatOptions } from '../terminal/changed-options';
import { counted, formatNumber, print, withProgress } from '../terminal/output';
import { verifyAll } from '../threads/verify-all';
import type { FileVerdict } from '../threads/verify-file';
import { optionsFrom, withGameFlags } from './game-flags';

interface Flags extends SettingFlags, WorkFlags {
  readonly game?: string[];
  readonly seed?: string;
  readonly json?: boolean;
  readonly jobs?: number;
}

/** Past this many files, only those that fail get a line of their own. */
const LISTED = 20;

export const verifyCommand = withGameFlags(new Command('verify'))
  .description('verify replays by playing them; exits with 0 only if all are valid')
  .argument('<paths...>', 'replay files, and folders to search for .json files')
  .option('--seed <seed>', 'require this seed')
  .option('--json', 'print every verdict as JSON')
  .addOption(gameOption())
  .addOption(maxWorkOption())
  .addOption(jobsOption('threads to use (default: all cores, if that is faster)'))
  .addHelpText(
    'after',
    `
--seed, --set or --config requires a whole setup: the defaults for all options that you do not set,
and no action by the host except those of a tournament. Otherwise each replay's options are named.

Examples:
  stepcade verify replays
  stepcade verify entry.json --seed 42 --set level=1
  stepcade verify replays --game ./my-game.mjs`,
  )
  .action(run);

async function run(paths: string[], flags: Flags): Promise<void> {
  const demands = { seed: flags.seed, config: await optionsFrom(flags), limits: limitsFrom(flags) };
  const files = paths.flatMap(jsonFilesAt);
  const task = { verify: files, demands, games: flags.game };
  const verdicts = await withProgress(files.length, 'replays', (advance) => verifyAll(task, flags.jobs, advance));

  const failed = verdicts.filter(({ ok }) => !ok);
  if (failed.length > 0) process.exitCode = 1;
  if (flags.json) {
    print(JSON.stringify(verdicts, null, 2));
    return;
  }
  for (const verdict of files.length <= LISTED ? verdicts : failed) print(printable(lineOf(verdict)));
  if (files.length > LISTED) printSetups(verdicts);
  if (files.length > 1)
    print(`${formatNumber(files.length - failed.length)} of ${counted(files.length, 'replay')} verified.`);
}

/** Whatever may have made the score easier than in a game with nothing set. */
function setupNote({ options, hostActions }: FileVerdict & { ok: true }): string {
  const notes = [
    formatOptions(Object.entries(options)),
    hostActions > 0 && `${counted(hostActions, 'action')} by the host`,
  ];
  const said = notes.filter(Boolean).join(' and ');
  return said && `, with ${said}`;
}

/** Where files get no line each, there is one for each set of options that is not the default. */
function printSetups(verdicts: readonly FileVerdict[]): void {
  const filesBySetup = new Map<string, string[]>();
  for (const verdict of verdicts) {
    const setup = verdict.ok && formatOptions(Object.entries(verdict.options));
    if (!setup) continue;
    const files = filesBySetup.get(setup) ?? [];
    files.push(verdict.file);
    filesBySetup.set(setup, files);
  }
  for (const [setup, files] of filesBySetup) {
    print(printable(`${counted(files.length, 'replay')} with ${setup}, such as ${files[0]}`));
  }
}

function resultOf({ score, winners }: { readonly score: number; readonly winners?: readonly string[] }): string {
  if (!winners) return `score ${score}`;
  return `won by ${winners.join(' and ') || 'nobody'}`;
}

const lineOf = (verdict: FileVerdict) =>
  verdict.ok
    ? `ok      ${verdict.file}: ${verdict.engine} game ${verdict.seed}, ${resultOf(verdict)}${setupNote(verdict)}`
    : `FAILED  ${verdict.file} (${verdict.reason}): ${verdict.message}`;
