// What goes over the queue. A job names a module or a program by its identity, so it cannot make a worker run anything.
import { describe } from '@stepcade/core/internal';
import { isNamedBot } from '../bots/modules';
import type { Batch, Played } from '../contest/batch';
import { failCommand } from '../failure';
import type { HostedGame } from '../games/hosted';
import { VERSION } from '../version';
import type { Offer } from './keys';

export interface Job {
  /** The tournament that it is for. No two ever have the same id, whatever becomes of the server. */
  readonly run: string;
  /** With identities in place of sources. */
  readonly batch: Batch;
}

export type Outcome = { readonly played: Played[] } | { readonly failure: string };

/** A worker's answer to the job of that id. */
export type Answer = { readonly id: string } & Outcome;

/** A batch with each source, the game's too, replaced. */
export const withSources = (batch: Batch, replace: (source: string) => string): Batch => ({
  ...batch,
  terms: { ...batch.terms, game: replace(batch.terms.game) },
  entries: batch.entries.map((entry) => ({ ...entry, source: replace(entry.source) })),
});

/** Why a worker cannot play a job's batch of this game, or null if it can. */
export function shortfallOf(offer: Offer, { terms, entries }: Batch, game: HostedGame): string | null {
  if (offer.version !== VERSION) return `it has Stepcade ${describe(offer.version)}, and this is ${VERSION}`;
  if (!offer.identities.includes(terms.game)) {
    return `it was not started with the game ${describe(game.engine.id)}; give the same files to its --game`;
  }
  const lacking = entries.find(({ source }) => !isNamedBot(game, source) && !offer.identities.includes(source));
  if (!lacking) return null;
  return `it was not started with the bot ${describe(lacking.name)}; give the same files or command to its --bots`;
}

/** What a worker was started with, by identity. */
export interface Repertoire {
  readonly games: ReadonlyMap<string, HostedGame>;
  /** The sources of its modules and programs. */
  readonly bots: ReadonlyMap<string, string>;
}

/** A job's batch, with the worker's own sources. */
export function fromJob({ batch }: Job, { games, bots }: Repertoire): { game: HostedGame; batch: Batch } {
  const game = games.get(batch.terms.game) ?? failCommand('it was not started with that game');
  const entries = batch.entries.map((entry) => {
    const isNamed = typeof entry.source === 'string' && isNamedBot(game, entry.source);
    const source = isNamed ? entry.source : bots.get(entry.source);
    return { ...entry, source: source ?? failCommand(`it was not started with the bot ${describe(entry.name)}`) };
  });
  return { game, batch: { ...batch, terms: { ...batch.terms, game: game.source }, entries } };
}
