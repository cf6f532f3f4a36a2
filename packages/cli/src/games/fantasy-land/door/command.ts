import { parseDropFile } from '@stepcade/fantasy-land';
import { Command, Option } from 'commander';
import { wholeNumber } from '../../../commands/flags';
import { attempt } from '../../../failure';
import { readBytes } from '../../../files/read';
import { logError, transcriptOf } from '../land/logs';
import { serve } from './serve';

interface Flags {
  readonly world: string;
  readonly drop: string;
  readonly encoding: 'cp437' | 'utf8';
  readonly plain?: boolean;
  readonly idle: number;
  readonly transcript?: boolean;
}

export const doorCommand = new Command('door')
  .description('serve Fantasy Land to one BBS caller, on standard input and output')
  .requiredOption('--world <dir>', "the world's folder, from: stepcade land create")
  .requiredOption('--drop <file>', 'DOOR.SYS, DORINFO1.DEF or DOOR32.SYS')
  .addOption(new Option('--encoding <name>', "the caller's character set").choices(['cp437', 'utf8']).default('cp437'))
  .option('--plain', 'no ANSI colours, whatever the drop file says')
  .option('--idle <seconds>', 'log out a caller who types nothing for this long', wholeNumber(1), 300)
  .option('--transcript', "copy the caller's screen to transcripts/node-N.log in the world's folder")
  .addHelpText('after', '\nExample:\n  stepcade door --world /bbs/land --drop /bbs/node1/DOOR.SYS')
  .action(async ({ world, drop, encoding, plain, idle, transcript }: Flags) => {
    try {
      const bytes = readBytes(drop);
      const caller = attempt(`Cannot read ${drop}`, () => parseDropFile(drop, bytes));
      await serve(world, caller, () => ({
        encoding,
        ansi: caller.ansi && !plain,
        idleSeconds: idle,
        deadline: Date.now() + 60_000 * caller.minutesLeft,
        transcribe: transcript ? transcriptOf(world, caller.node) : undefined,
      }));
    } catch (error) {
      logError(world, error);
      throw error;
    }
  });
