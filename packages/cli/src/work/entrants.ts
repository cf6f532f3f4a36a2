import { statSync } from 'node:fs';
import { parse, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Bot } from '@stepcade/core';
import { describe, messageOf } from '@stepcade/core/internal';
import { attempt, refuse } from '../failure';
import type { Game } from '../games';

/** An entrant as the command line gives it. `source` is a built-in bot's name, or the path of a module or of replays. */
export interface Entry {
  readonly name: string;
  readonly source: string;
}

export const isBotFile = (source: string): boolean => /[\\/]|\.[cm]?[jt]s$/.test(source);

/** Reads `SOURCE` or `NAME=SOURCE`. A name that is taken gets a number, as with `a/bot.mjs` and `b/bot.mjs`. */
export function entriesFrom(specs: readonly string[]): Entry[] {
  const taken = new Set<string>();
  return specs.map((spec) => {
    const [, given, source] = /^(?:([^=\\/]+)=)?(.*)$/s.exec(spec.trim()) as RegExpExecArray;
    if (source === '') refuse(`Expected a bot or a path, got ${describe(spec)}`);
    const wanted = (given ?? (parse(resolve(source)).name || source)).slice(0, 64);
    let name = wanted;
    for (let number = 2; taken.has(name); number++) name = `${wanted}-${number}`;
    taken.add(name);
    return { name, source };
  });
}

export async function loadBot(game: Game, source: string): Promise<Bot<unknown, unknown>> {
  if (Object.hasOwn(game.bots, source)) return game.bots[source] as Bot<unknown, unknown>;
  if (!isBotFile(source)) {
    const known = Object.keys(game.bots).join(', ');
    refuse(
      `There is no ${game.engine.id} bot ${describe(source)}; expected one of ${known}, or a path such as ./my-bot.mjs`,
    );
  }
  return importBot(source);
}

export async function importBot(path: string): Promise<Bot<unknown, unknown>> {
  const purpose = `Cannot load the bot ${path}`;
  attempt(purpose, () => statSync(path));
  const module = await import(pathToFileURL(path).href).catch((error) => refuse(`${purpose}: ${messageOf(error)}`));
  // A factory takes no arguments. Whoever wrote some has exported the choosing function itself.
  if (typeof module.default === 'function' && module.default.length === 0) return module.default;
  return refuse(`${purpose}: expected "export default () => (view, legal, random) => action"`);
}
