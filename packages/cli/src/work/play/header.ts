// The head of a journal: all that a tournament's results depend on.
import { hashState, type Seed } from '@stepcade/core';
import { describe } from '@stepcade/core/internal';
import { VERSION } from '../../version';
import type { Entry } from '../bots/entries';
import type { Terms } from './batch';

export type Header = ReturnType<typeof headerOf>;

export function headerOf(
  terms: Terms,
  seeds: readonly Seed[],
  entries: readonly Entry[],
  identities: ReadonlyMap<string, string>,
) {
  const orDefault = (limit: number | null | undefined) => (limit === undefined ? 'default' : limit);
  return {
    format: 1,
    version: VERSION,
    command: terms.pace === undefined ? 'tournament' : 'match',
    game: identities.get(terms.game),
    config: terms.config,
    seeds: hashState(seeds),
    entrants: entries.map(({ name, whole }) => ({ name, whole })),
    bots: entries.map(({ source }) => identities.get(source)),
    maxActions: terms.maxActions,
    maxWork: orDefault(terms.maxWork),
    pace: terms.pace ?? null,
    moveMs: orDefault(terms.moveMs),
    thinkMs: terms.thinkMs,
    verify: terms.verify,
  };
}

const LABELS: Record<keyof Header, string> = {
  format: 'its format',
  version: 'the version of Stepcade',
  command: 'the command',
  game: 'the game',
  config: 'the options',
  seeds: 'the games or seeds',
  entrants: 'the entrants',
  bots: 'the code of a bot',
  maxActions: '--max-actions',
  maxWork: '--max-work',
  pace: '--pace',
  moveMs: '--move-ms',
  thinkMs: '--think-ms',
  verify: '--verify',
};

/** The first thing in which a journal's header differs from this one, or null. */
export function differenceOf(header: Header, found: Partial<Header>): string | null {
  const keys = Object.keys(LABELS) as (keyof Header)[];
  const key = keys.find((each) => hashState([header[each]]) !== hashState([found[each] ?? null]));
  if (key === undefined) return null;
  const changed = key === 'bots' && header.entrants.find((_, at) => header.bots[at] !== found.bots?.[at]);
  return changed ? `the code or the command of the bot ${describe(changed.name)}` : LABELS[key];
}
