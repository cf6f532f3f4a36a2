import { type Caller, parseDropFile } from '@stepcade/fantasy-land';
import { Command, Option } from 'commander';
import { attempt } from '../../failure';
import { homeFolder, readBytes } from '../../files/read';
import { wholeNumber } from '../../flags';
import { FEWEST_COLUMNS, type LineSettings } from '../line';
import { connect, IO_METHODS, type IoMethod } from '../line/connect';
import { logError, transcriptOf } from '../world/logs';
import { hasWorld } from '../world/saves';
import { serve } from './visit';

interface Flags {
  readonly world: string;
  readonly drop: string;
  readonly io: IoMethod;
  readonly encoding: 'cp437' | 'utf8';
  readonly plain?: boolean;
  readonly columns?: number;
  readonly rows?: number;
  readonly interactive?: boolean;
  readonly idle: number;
  readonly transcript?: boolean;
}

/** Long enough to read a line or two. */
const LINGER_MS = 2000;

/**
 * A board throws standard error away, or clears it from the screen at once. So a fault is logged in the world's folder,
 * or in the home folder if the command line names no world.
 */
function logFault(world: string | undefined, fault: unknown): void {
  const folder = world !== undefined && hasWorld(world) ? world : homeFolder();
  logError(folder, fault);
}

function settingsFor(caller: Caller, flags: Flags): LineSettings {
  const transcribe = flags.transcript ? transcriptOf(flags.world, caller.node) : undefined;
  const connection = connect(caller.connection, flags.io, (warning) => {
    process.stderr.write(`warning: ${warning}\n`);
    logError(flags.world, warning);
  });
  const isInteractive = flags.interactive ?? connection.isInteractive;
  return {
    connection,
    encoding: flags.encoding,
    ansi: caller.ansi && !flags.plain,
    isInteractive,
    lingerMs: isInteractive ? LINGER_MS : 0,
    columns: flags.columns ?? connection.columns,
    rows: flags.rows ?? connection.rows ?? caller.rows,
    idleSeconds: flags.idle,
    deadline: Date.now() + 60_000 * caller.minutesLeft,
    transcribe,
  };
}

export const doorCommand: Command = new Command('door')
  .description("serve Fantasy Land to one BBS caller, on the board's socket or on standard input and output")
  .requiredOption('-w, --world <dir>', "the world's folder, from: stepcade land create")
  .requiredOption('-d, --drop <file>', 'DOOR.SYS, DORINFO1.DEF or DOOR32.SYS')
  .addOption(
    new Option('--io <method>', 'where the caller is; auto takes the socket of DOOR32.SYS if it can')
      .choices(IO_METHODS)
      .default('auto'),
  )
  .addOption(
    new Option('--encoding <name>', 'the character set that the door sends')
      .choices(['cp437', 'utf8'])
      .default('cp437'),
  )
  .option('--plain', 'no ANSI colours, whatever the drop file says')
  .option('-c, --columns <count>', "the screen's width (default: the terminal's, or 80)", wholeNumber(FEWEST_COLUMNS))
  .option(
    '-r, --rows <count>',
    "its height, or 0 for no paging (default: the terminal's, the drop file's, or 24)",
    wholeNumber(0),
  )
  .option('--interactive', 'page and ask before a purchase on a pipe too, as on a terminal or a socket')
  .option('--no-interactive', 'never page or ask, as for a script')
  .option('--idle <seconds>', 'log out a caller who types nothing for this long', wholeNumber(1), 300)
  .option('--transcript', "copy the caller's screen to transcripts/node-N.log in the world's folder")
  .addHelpText('after', '\nExample:\n  stepcade door --world /bbs/land --drop /bbs/node1/DOOR.SYS')
  .configureOutput({
    outputError(text, write) {
      write(text);
      logFault(doorCommand.opts().world, `${text.trim()}, in: ${process.argv.slice(2).join(' ')}`);
    },
  })
  .action(async (flags: Flags) => {
    try {
      const bytes = readBytes(flags.drop);
      const caller = attempt(`Cannot read ${flags.drop}`, () => parseDropFile(flags.drop, bytes));
      await serve(flags.world, caller, () => settingsFor(caller, flags));
    } catch (error) {
      logFault(flags.world, error);
      throw error;
    }
  });
