import { Break } from '../break';
import type { Build, Builds } from '../builds';
import { commandOf } from '../command';
import { inScratch } from '../scratch';
import { parseHelp } from './help';

/** Returns a line for each command and flag that was compared, from this command down. */
async function compareHelp(builds: Builds, folder: string, words: readonly string[]): Promise<string[]> {
  const helpOf = async (build: Build) => parseHelp(await commandOf(build, folder)([...words, '--help'].join(' ')));
  const [release, today] = await Promise.all([helpOf(builds.release), helpOf(builds.today)]);
  const { command } = release;
  // An unknown command prints the help of its parent, and does not fail.
  if (today.command.replace(/\|\S+/g, '') !== command) throw new Break('A command of the release is gone', { command });
  const missing = release.flags.filter((flag) => !today.flags.includes(flag));
  if (missing.length > 0) throw new Break('Flags of the release are gone', { command, missing });

  const compared = [command, ...release.flags];
  for (const name of release.subcommands) compared.push(...(await compareHelp(builds, folder, [...words, name])));
  return compared;
}

export async function checkCommands(builds: Builds): Promise<string> {
  const compared = await inScratch((folder) => compareHelp(builds, folder, []));
  const flags = compared.filter((line) => line.startsWith('-')).length;
  if (flags === 0) throw new Error("No flags were found in the release's help");
  return `${compared.length - flags} commands, ${flags} flags`;
}
