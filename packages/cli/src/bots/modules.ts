// Built-in bots and modules, which run in the thread that plays their game.
import { statSync } from 'node:fs';
import type { AnyBot } from '@stepcade/arena/internal';
import type { AnyEngine, BotOf } from '@stepcade/core';
import { anyLegal, describe } from '@stepcade/core/internal';
import { attempt, failCommand } from '../failure';
import { importDefault, isModulePath } from '../files/modules';
import type { HostedGame } from '../games/hosted';
import type { Entry } from './entries';
import type { Roster } from './roster';

/** A game's own bots, and one that takes any legal action if it has no `random`. */
const namedBots = (game: HostedGame): HostedGame['bots'] => ({
  ...game.bots,
  random: game.bots.random ?? anyLegal,
});

export const isNamedBot = (game: HostedGame, source: string): boolean => Object.hasOwn(namedBots(game), source);

/** Refuses a source that is neither one of the game's bots nor a file, without running anything. */
export function requireBot(game: HostedGame, source: string): void {
  if (isNamedBot(game, source)) return;
  const hint = source.includes('=') ? ' (a name before = cannot hold a slash)' : '';
  if (isModulePath(source)) return void attempt(`Cannot load the bot ${source}${hint}`, () => statSync(source));
  const expected = `one of ${Object.keys(namedBots(game)).join(', ')}, a path such as ./my-bot.mjs, or exec:COMMAND`;
  failCommand(`There is no ${game.engine.id} bot ${describe(source)}; expected ${expected}`);
}

export async function loadBot(game: HostedGame, source: string): Promise<AnyBot> {
  requireBot(game, source);
  if (isNamedBot(game, source)) return namedBots(game)[source];
  const isScript = /\.(?![cm]?[jt]s$)\w+$/.test(source);
  const purpose = `Cannot load the bot ${source}${isScript ? ` (a program is entered as "exec:COMMAND ${source}")` : ''}`;
  const bot = await importDefault(source, purpose);
  // A factory takes no arguments. Whoever wrote some has exported the choosing function itself.
  if (typeof bot === 'function' && bot.length === 0) return startingAtOnce(bot as AnyBot);
  return failCommand(`${purpose}: expected "export default () => (view, legal, random) => action"`);
}

/** A game's `adapt` must allow for a late answer, but not for a late start, so one is turned into the other. */
function startingAtOnce(bot: AnyBot): AnyBot {
  return () => {
    const started = bot();
    if (!(started instanceof Promise)) return started;
    started.catch(() => {}); // it is reported when the bot is asked, if it ever is
    return async (...question) => (await started)(...question);
  };
}

/** Whether an entrant of a match was written for the solo game, and so has to be adapted. */
export const isSolo = (game: HostedGame, { source, whole }: Entry): boolean =>
  game.adapt !== undefined && !whole && !isNamedBot(game, source);

/** An entrant's bot as it sits in a match. `adapt` is typed for bots that answer at once, but passes a promise on. */
export const seated = (game: HostedGame, entry: Entry, bot: AnyBot): AnyBot =>
  (isSolo(game, entry) && game.adapt?.(bot as BotOf<AnyEngine>)) || bot;

/** `beat` is called whenever a bot is asked. */
export function modulesOf(game: HostedGame, beat = () => {}): Roster {
  const bots = new Map<string, AnyBot>();
  return {
    async enter({ source }) {
      const loaded = bots.get(source) ?? (await loadBot(game, source));
      bots.set(source, loaded);
      return { bot: beating(loaded, beat), isUsed: false, finish() {}, dismiss: async () => '' };
    },
  };
}

function beating(bot: AnyBot, beat: () => void): AnyBot {
  return () => {
    const choose = bot();
    if (typeof choose !== 'function') return choose;
    return (view, legal, random, seat) => {
      beat();
      return choose(view, legal, random, seat);
    };
  };
}
