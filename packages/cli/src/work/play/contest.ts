// Plays all the games of a tournament, or all the matches of a round robin, wherever the flags say.
import { availableParallelism } from 'node:os';
import type { Seed } from '@stepcade/core';
import { isModulePath } from '../../files/modules';
import type { HostedGame } from '../../games/hosted';
import { withProgress } from '../../terminal/progress';
import { commandOf, type Entry } from '../bots/entries';
import { identityOf } from '../bots/identity';
import { isNamedBot } from '../bots/modules';
import { catchInterruption } from '../interruption';
import { batchSize } from '../spread';
import type { Batch, Result, Terms } from './batch';
import { checkApart, checkEntries, requirePlayable } from './checks';
import { headerOf } from './header';
import { type Journal, openJournal } from './journal';
import { cutUp, playAll, type Take } from './play-all';
import { openOwnVenue, openThisThread, type Venue } from './venue';

export interface Contest {
  readonly game: HostedGame;
  readonly terms: Terms;
  /** Each entrant alone, or each two in each order. All of them play every seed. */
  readonly pairings: readonly (readonly Entry[])[];
  readonly seeds: readonly Seed[];
}

export interface ContestFlags {
  readonly out?: string;
  readonly resume?: boolean;
  readonly jobs?: number;
  readonly queue?: string;
  readonly botLogs?: boolean;
}

/** With a cap this high, one game may take days, so none waits in a batch behind another. */
const LONG_GAME = 100_000;

/** So few actions are played sooner than a thread starts. */
const SMALL_CONTEST = 500;

/** The results by pairing and then by seed. If it was interrupted, some are missing. */
export async function playContest(contest: Contest, flags: ContestFlags): Promise<Result[]> {
  const { game, pairings, seeds } = contest;
  const entries = [...new Set(pairings.flat())];
  for (const entry of entries) await requirePlayable(game, contest.terms, entry);
  // With a queue, the programs need run only on the workers.
  const modules = entries.filter(({ source }) => !commandOf(source));
  const total = pairings.length * seeds.length;
  const interruption = catchInterruption();
  const { signal } = interruption;
  let venue: Venue | undefined;
  let journal: Journal | undefined;
  try {
    venue = flags.queue === undefined ? openVenueHere(contest, flags) : undefined;
    await (venue ? checkEntries(game, contest.terms, entries, venue, signal) : checkApart(game, modules, signal));
    const identities = new Map([game.source, ...entries.map(({ source }) => source)].map(withIdentity(game)));
    venue ??= await (await import('../queue/venue')).openQueue(flags.queue as string, game, identities);
    const header = headerOf(contest.terms, seeds, entries, identities);
    journal = await openJournal({ header, engine: game.engine.id, out: flags.out, resume: flags.resume === true });
    await playRest(contest, venue, journal, signal);
  } catch (error) {
    journal?.keep();
    throw error;
  } finally {
    interruption.release();
    await venue?.close();
  }
  const results = resultsIn(contest, journal);
  if (results.length < total) journal.keep();
  else journal.finish();
  return results;
}

/** Threads, unless none were asked for and the contest is small. A user's code always gets them, as it may hang or exit. */
function openVenueHere({ game, terms, pairings, seeds }: Contest, { jobs, botLogs }: ContestFlags): Venue {
  const total = pairings.length * seeds.length;
  const isSmall = total * (terms.maxActions ?? Infinity) <= SMALL_CONTEST;
  const isAllBuiltIn = !isModulePath(game.source) && pairings.flat().every(({ source }) => isNamedBot(game, source));
  if (jobs === undefined && isSmall && isAllBuiltIn) return openThisThread(game);
  return openOwnVenue(game, terms, Math.min(jobs ?? availableParallelism(), Math.max(1, total)), botLogs);
}

const withIdentity = (game: HostedGame) => (source: string) =>
  [source, isNamedBot(game, source) ? source : identityOf(source)] as const;

const namesOf = (entries: readonly Entry[]) => entries.map(({ name }) => name);

const resultsIn = ({ pairings, seeds }: Contest, journal: Journal): Result[] =>
  pairings.map(namesOf).flatMap((names) => seeds.flatMap((seed) => journal.resultOf({ names, seed }) ?? []));

async function playRest({ terms, pairings, seeds }: Contest, venue: Venue, journal: Journal, signal: AbortSignal) {
  const rest = pairings.map((entries): Batch => {
    const names = namesOf(entries);
    return { terms, entries, seeds: seeds.filter((seed) => !journal.resultOf({ names, seed })) };
  });
  const count = rest.reduce((sum, batch) => sum + batch.seeds.length, 0);
  if (count === 0) return;
  const size = (terms.maxActions ?? Infinity) >= LONG_GAME ? 1 : batchSize(count, venue.width);
  // Seed by seed rather than bot by bot, so that the standings mean something at any moment.
  const batches = rest
    .flatMap((batch) => cutUp(batch, size).map((part, turn) => ({ part, turn })))
    .sort((a, b) => a.turn - b.turn)
    .map(({ part }) => part);
  await withProgress(count, terms.pace === undefined ? 'games' : 'matches', (advance) => {
    const take: Take = (played, { entries }, seed) => {
      journal.record({ names: namesOf(entries), seed }, played);
      advance();
    };
    return playAll(batches, venue, take, signal);
  });
}
