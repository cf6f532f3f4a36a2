// The flags that give a game its options, for every command that takes them.
import { describe } from '@stepcade/core/internal';
import { type Command, InvalidArgumentError } from 'commander';
import { refuse } from './failure';
import { readJson } from './files';

export interface GameFlags {
  readonly set?: readonly string[];
  readonly config?: string;
}

export const repeatable = (value: string, earlier: readonly string[] = []) => [...earlier, value];

export const withGameFlags = (command: Command): Command =>
  command
    .option('--set <name=value>', 'a game option, as JSON or plain text; may be repeated', repeatable)
    .option('--config <file>', 'game options as a JSON file, which --set overrides');

/** The options that the flags give, unchecked, or nothing if there is no such flag. */
export function optionsFrom({ set = [], config }: GameFlags): unknown {
  let options = config === undefined ? undefined : readJson(config);
  for (const setting of set) {
    const [, name, value] =
      /^([^=]+)=(.*)$/s.exec(setting) ?? refuse(`--set takes name=value, got ${describe(setting)}`);
    options = withValue(options, name.trim().split('.'), jsonOrText(value));
  }
  return options;
}

function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function withValue(options: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const fields = typeof options === 'object' && options !== null ? options : {};
  return {
    ...fields,
    [key]: withValue(Object.hasOwn(fields, key) ? Reflect.get(fields, key) : undefined, rest, value),
  };
}

/** A parser for a flag that takes a whole number. */
export const wholeNumber =
  (min: number, max = Number.MAX_SAFE_INTEGER) =>
  (text: string): number => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(
      `Expected a whole number from ${min} ${max < Number.MAX_SAFE_INTEGER ? `to ${max}` : 'up'}.`,
    );
  };
