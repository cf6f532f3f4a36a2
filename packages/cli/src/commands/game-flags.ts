// The flags that give a game its options, with those that the built-in games bring.
import type { AnyEngine } from '@stepcade/core';
import { configOf } from '@stepcade/core/internal';
import type { Command } from 'commander';
import { repeatable, type SettingFlags, settingsFrom } from '../flags';
import { GAME_IDS } from '../games';
import { BUILT_INS } from '../games/built-ins';

export const gameArgument = (ids: readonly string[]): string => `${ids.join(', ')}, or a module such as ./gems.mjs`;

export const GAME_ARGUMENT = gameArgument(GAME_IDS);

const OPTION_FLAGS = BUILT_INS.flatMap(({ optionFlags }) => optionFlags ?? []);

export function withGameFlags(command: Command): Command {
  command
    .option('--set <name=value>', 'a game option, as JSON or plain text; may be repeated', repeatable)
    .option('--config <file>', 'game options as a JSON file, which --set overrides');
  for (const [flag, description] of OPTION_FLAGS.flatMap(({ flags }) => flags)) command.option(flag, description);
  return command;
}

/** The options that the flags give, unchecked, or nothing if there is no such flag. */
export async function optionsFrom(flags: SettingFlags): Promise<unknown> {
  const others = await Promise.all(OPTION_FLAGS.map(({ read }) => read(flags)));
  return settingsFrom(flags, Object.assign({}, ...others));
}

/** The same as an engine reads them. */
export async function configFrom(engine: AnyEngine, flags: SettingFlags): Promise<unknown> {
  return configOf(engine, await optionsFrom(flags));
}
