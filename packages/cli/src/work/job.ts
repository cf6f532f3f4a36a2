// What goes over the queue. A job names a bot by its content, never by a path, so it cannot make a worker load anything.
import { createHash } from 'node:crypto';
import { describe } from '@stepcade/core/internal';
import { refuse } from '../failure';
import { readBytes } from '../files/read';
import { gameNamed } from '../games';
import type { Batch } from './batch';
import { isBotFile } from './entrants';

declare const STEPCADE_VERSION: string;

export interface Job {
  /** Built-in bots may play differently in another release. */
  readonly version: string;
  readonly batch: Batch;
}

/** A built-in bot's name, or the SHA-256 of a module. */
export const identityOf = (source: string): string =>
  isBotFile(source) ? createHash('sha256').update(readBytes(source)).digest('hex') : source;

export function toJob(batch: Batch, identities: ReadonlyMap<string, string>): Job {
  const fixtures = batch.fixtures.map((fixture) => ({ ...fixture, source: identities.get(fixture.source) as string }));
  return { version: STEPCADE_VERSION, batch: { ...batch, fixtures } };
}

/** `modules` are the paths that the worker was started with, by identity. */
export function fromJob({ version, batch }: Job, modules: ReadonlyMap<string, string>): Batch {
  if (version !== STEPCADE_VERSION)
    refuse(`it has Stepcade ${STEPCADE_VERSION}, and the job is from ${describe(version)}`);
  const { bots } = gameNamed(batch.game);
  const fixtures = batch.fixtures.map(({ name, source, seed }) => {
    const own = typeof source === 'string' && Object.hasOwn(bots, source) ? source : modules.get(source);
    return {
      name,
      seed,
      source: own ?? refuse(`it was not started with the bot ${describe(name)}; give the same file to its --bots`),
    };
  });
  return { ...batch, fixtures };
}
