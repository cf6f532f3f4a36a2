// Who the person at the terminal plays against, in a game of seats.
import type { Bot } from '@stepcade/core';
import { commandOf, entriesFrom } from '../bots/entries';
import { loadBot, seated } from '../bots/modules';
import { failCommand } from '../failure';
import { type HostedGame, seatsIn } from '../games/hosted';
import type { Opponent } from '../terminal/game';

export interface OpponentFlags {
  readonly bot?: string;
  readonly pace?: number;
  readonly demo?: boolean;
  readonly initials?: string;
  readonly list?: string;
}

/** Few people can keep up with the pace at which bots meet each other. */
const PACES_FOR_A_PERSON = 3;

/** Nobody, in a solo game. */
export async function opponentFrom(
  game: HostedGame,
  config: unknown,
  flags: OpponentFlags,
): Promise<Opponent | undefined> {
  const { id } = game.engine;
  const seats = seatsIn(game, config);
  for (const name of seats.length > 1 ? ['initials', 'list'] : ['bot', 'pace']) {
    if (name in flags)
      failCommand(`--${name} is not for ${id}, which has ${seats.length > 1 ? 'several seats' : 'one seat'}`);
  }
  if (seats.length < 2) return undefined;
  const [entry] = entriesFrom([flags.bot ?? game.defaultBots[0]]);
  if (commandOf(entry.source))
    failCommand('--bot takes a built-in bot or a module. A program plays only in stepcade match');
  const bot = seated(game, entry, await loadBot(game, entry.source)) as Bot<unknown, unknown>;
  const pace = flags.pace ?? (flags.demo ? game.pace : PACES_FOR_A_PERSON * game.pace);
  return { name: entry.name, bot, pace, seats };
}
