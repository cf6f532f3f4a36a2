// The flags that give a game its options, for every command that takes them.
import { describe } from '@stepcade/core/internal';
import { fromTiled, type Layout, parseMaze, type TiledLegend } from '@stepcade/maze';
import { type Command, InvalidArgumentError } from 'commander';
import { attempt, refuse } from '../failure';
import { readJson, readText } from '../files/read';

export interface GameFlags {
  readonly set?: readonly string[];
  readonly config?: string;
  readonly layout?: string;
  readonly legend?: string;
}

export const repeatable = (value: string, earlier: readonly string[] = []) => [...earlier, value];

export const withGameFlags = (command: Command): Command =>
  command
    .option('--set <name=value>', 'a game option, as JSON or plain text; may be repeated', repeatable)
    .option('--config <file>', 'game options as a JSON file, which --set overrides')
    .option('--layout <file>', 'a maze as text, or as a Tiled map in JSON')
    .option('--legend <file>', "the Tiled map's legend, as a JSON file");

/** The options that the flags give, unchecked, or nothing if there is no such flag. */
export function optionsFrom({ set = [], config, layout, legend }: GameFlags): unknown {
  let options = config === undefined ? undefined : readOptions(config);
  if (layout !== undefined) options = withValue(options, ['layout'], readLayout(layout, legend));
  else if (legend !== undefined) refuse('--legend goes with --layout');
  for (const setting of set) {
    const [, name, value] =
      /^([^=]+)=(.*)$/s.exec(setting) ?? refuse(`--set takes name=value, got ${describe(setting)}`);
    options = withValue(options, name.trim().split('.'), jsonOrText(value));
  }
  return options;
}

/** `$schema` is for the editor, and is no option. */
function readOptions(file: string): unknown {
  const options = readJson(file);
  if (typeof options === 'object' && options !== null) Reflect.deleteProperty(options, '$schema');
  return options;
}

function readLayout(file: string, legendFile: string | undefined): Layout {
  const text = readText(file);
  const legend = legendFile === undefined ? undefined : (readJson(legendFile) as TiledLegend);
  if (!legend && text.trimStart().startsWith('{')) refuse(`${file} is a Tiled map, which needs a --legend`);
  return attempt(`Cannot read ${file}`, () => (legend ? fromTiled(text, legend) : parseMaze(text)));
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
