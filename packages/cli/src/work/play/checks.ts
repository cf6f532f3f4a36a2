import { failCommand } from '../../failure';
import type { HostedGame } from '../../games/hosted';
import { commandOf, type Entry } from '../bots/entries';
import { isNamedBot, requireBot } from '../bots/modules';
import { protocolOf } from '../bots/programs';
import type { Terms } from './batch';
import { playAll } from './play-all';
import { openOwnVenue, type Venue } from './venue';

/** Refuses, without running anything, an entrant that is no bot, or that cannot play this game. */
export async function requirePlayable(game: HostedGame, terms: Terms, { source, whole }: Entry): Promise<void> {
  const command = commandOf(source);
  if (command) await protocolOf(game, terms, command);
  else requireBot(game, source);
  if (whole && command && command.protocol !== 'exec')
    failCommand(`A ${command.protocol}: bot cannot be given the whole match`);
}

/** Refuses, before any game is played, a module that does not load and a program that does not start. */
export function checkEntries(
  game: HostedGame,
  terms: Terms,
  entries: readonly Entry[],
  venue: Venue,
  signal: AbortSignal,
): Promise<void> {
  const own = entries.filter(({ source }) => !isNamedBot(game, source));
  const batches = own.map((entry) => ({ terms, entries: [entry], seeds: [] }));
  return playAll(batches, venue, () => {}, signal);
}

/** The same where the games are to be played later or elsewhere. */
export async function checkApart(
  game: HostedGame,
  entries: readonly Entry[],
  signal = new AbortController().signal,
): Promise<void> {
  const terms = { game: game.source, config: {}, maxActions: 1, thinkMs: 0, keepReplays: false, verify: false };
  const venue = openOwnVenue(game, terms, 1);
  await checkEntries(game, terms, entries, venue, signal).finally(venue.close);
}
