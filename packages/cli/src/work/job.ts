// What goes over the queue. A job names a module by its content, never by a path, so it cannot make a worker load anything.
import { describe } from '@stepcade/core/internal';
import { failCommand } from '../failure';
import type { HostedGame } from '../games/hosted';
import type { Batch } from './batch';
import { namedBots } from './entrants';

declare const STEPCADE_VERSION: string;

export interface Job {
  /** Built-in bots may play differently in another release. */
  readonly version: string;
  /** The game's id, for messages. */
  readonly id: string;
  readonly batch: Batch;
}

/** `identities` are those of the game and the bots, by their sources. */
export function toJob(id: string, batch: Batch, identities: ReadonlyMap<string, string>): Job {
  const identityOf = (source: string) => identities.get(source) as string;
  const fixtures = batch.fixtures.map((fixture) => ({ ...fixture, source: identityOf(fixture.source) }));
  return { version: STEPCADE_VERSION, id, batch: { ...batch, game: identityOf(batch.game), fixtures } };
}

/** What a worker was started with, by identity. */
export interface Repertoire {
  readonly games: ReadonlyMap<string, HostedGame>;
  /** The paths of the bots' modules. */
  readonly bots: ReadonlyMap<string, string>;
}

export function fromJob({ version, id, batch }: Job, { games, bots }: Repertoire): Batch {
  if (version !== STEPCADE_VERSION)
    failCommand(`it has Stepcade ${STEPCADE_VERSION}, and the job is from ${describe(version)}`);
  const game = games.get(batch.game);
  if (!game) failCommand(`it was not started with the game ${describe(id)}; give the same file to its --game`);
  const fixtures = batch.fixtures.map(({ name, source, seed }) => {
    const own = typeof source === 'string' && Object.hasOwn(namedBots(game), source) ? source : bots.get(source);
    if (own === undefined)
      failCommand(`it was not started with the bot ${describe(name)}; give the same file to its --bots`);
    return { name, seed, source: own };
  });
  return { ...batch, game: game.source, fixtures };
}
