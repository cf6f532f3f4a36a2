// The command, apart from the process that it runs in. A run loads only the subcommand that it names.
import { Command } from 'commander';
import { reportFailure } from './failure';
import { gamesWith } from './games';
import { BUILT_INS } from './games/built-ins';
import type { HostedGame } from './games/hosted';
import { VERSION } from './version';

type Loaders = Readonly<Record<string, (args: readonly string[]) => Promise<Command>>>;

/** A subcommand's own help lists every game's bots. No other run needs them all. */
async function gamesForHelp(name: string, args: readonly string[]): Promise<HostedGame[]> {
  const asksForHelp = args.includes(name) && ['help', '--help', '-h'].some((word) => args.includes(word));
  return asksForHelp ? gamesWith() : [];
}

const COMMANDS: Loaders = {
  play: async () => (await import('./commands/play')).playCommand,
  tournament: async (args) =>
    (await import('./commands/tournament')).tournamentCommand(await gamesForHelp('tournament', args)),
  match: async (args) => (await import('./commands/match')).matchCommand(await gamesForHelp('match', args)),
  compare: async () => (await import('./commands/compare')).compareCommand,
  report: async () => (await import('./report/command')).reportCommand,
  env: async () => (await import('./commands/env')).envCommand,
  worker: async () => (await import('./commands/worker')).workerCommand,
  verify: async () => (await import('./commands/verify')).verifyCommand,
  replay: async () => (await import('./commands/replay')).replayCommand,
  scores: async () => (await import('./commands/scores')).scoresCommand,
  ...Object.assign({}, ...BUILT_INS.map(({ commands }) => commands)),
};

const EXAMPLES = `
Examples:
  stepcade play columns
  stepcade tournament tetromino --out replays
  stepcade tournament ./my-game.mjs --bots ./my-bot.mjs
  stepcade match versus --bots bcts,random
  stepcade verify replays
  stepcade replay replays/bcts-42.json --at 10
  stepcade help tournament`;

/** The help lists every subcommand, and so does the search for one that was mistyped. */
function namesNeeded([first]: readonly string[]): string[] {
  if (first === '--version' || first === '-V') return [];
  return Object.hasOwn(COMMANDS, first) ? [first] : Object.keys(COMMANDS);
}

export async function main(args: readonly string[]): Promise<void> {
  const program = new Command('stepcade')
    .enablePositionalOptions()
    .description('Classic games as deterministic rules: play them, run tournaments, and verify replays.')
    .version(VERSION)
    .addHelpText('after', EXAMPLES);
  for (const name of namesNeeded(args)) program.addCommand(await COMMANDS[name](args));
  await program.parseAsync(args, { from: 'user' }).catch(reportFailure);
}
