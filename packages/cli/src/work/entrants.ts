import { parse, resolve } from 'node:path';
import type { Bot } from '@stepcade/core';
import { describe } from '@stepcade/core/internal';
import { failCommand } from '../failure';
import { importDefault, isModulePath } from '../files/modules';
import { anyLegal, type HostedGame } from '../games/hosted';

/** An entrant as the command line gives it. `source` is a built-in bot's name, or the path of a module or of replays. */
export interface Entry {
  readonly name: string;
  readonly source: string;
}

/** Reads `SOURCE` or `NAME=SOURCE`. A name that is taken gets a number, as with `a/bot.mjs` and `b/bot.mjs`. */
export function entriesFrom(specs: readonly string[]): Entry[] {
  const taken = new Set<string>();
  return specs.map((spec) => {
    const [, given, source] = /^(?:([^=\\/]+)=)?(.*)$/s.exec(spec.trim()) as RegExpExecArray;
    if (source === '') failCommand(`Expected a bot or a path, got ${describe(spec)}`);
    const wanted = (given ?? (parse(resolve(source)).name || source)).slice(0, 64);
    let name = wanted;
    for (let number = 2; taken.has(name); number++) name = `${wanted}-${number}`;
    taken.add(name);
    return { name, source };
  });
}

/** A game's own bots, and one that takes any legal action if it has no `random`. */
export const namedBots = (game: HostedGame): HostedGame['bots'] => ({
  ...game.bots,
  random: game.bots.random ?? anyLegal,
});

export async function loadBot(game: HostedGame, source: string): Promise<Bot<unknown, unknown>> {
  const bots = namedBots(game);
  if (Object.hasOwn(bots, source)) return bots[source];
  if (isModulePath(source)) return importBot(source);
  const expected = `one of ${Object.keys(bots).join(', ')}, or a path such as ./my-bot.mjs`;
  return failCommand(`There is no ${game.engine.id} bot ${describe(source)}; expected ${expected}`);
}

export async function importBot(path: string): Promise<Bot<unknown, unknown>> {
  const purpose = `Cannot load the bot ${path}`;
  const bot = await importDefault(path, purpose);
  // A factory takes no arguments. Whoever wrote some has exported the choosing function itself.
  if (typeof bot === 'function' && bot.length === 0) return bot as Bot<unknown, unknown>;
  return failCommand(`${purpose}: expected "export default () => (view, legal, random) => action"`);
}
