// Plays the games of a tournament, a round robin or a comparison, wherever the flags say.
import { availableParallelism } from 'node:os';
import type { LineUp } from '@stepcade/arena/internal';
import { commandOf, type Entry } from '../bots/entries';
import { identityOf } from '../bots/identity';
import { isNamedBot, requireBot } from '../bots/modules';
import { protocolOf } from '../bots/programs';
import { failCommand } from '../failure';
import { isModulePath } from '../files/modules';
import type { HostedGame } from '../games/hosted';
import { withProgress } from '../terminal/output';
import { batchSize, cutUp } from '../threads/pool';
import type { Batch, Terms } from './batch';
import { catchInterruption } from './interruption';
import { playAll, type Take } from './play-all';
import { openLocalVenue, openThisThread, type Venue } from './venue';

export interface Contest {
  readonly game: HostedGame;
  readonly terms: Terms;
  readonly entries: readonly Entry[];
  /** Of the game and of each entry, by their sources. */
  readonly identities: ReadonlyMap<string, string>;
}

export interface VenueFlags {
  readonly jobs?: number;
  readonly queue?: string;
  readonly botLogs?: boolean;
}

/** With a cap this high, one game may take days, so none waits in a batch behind another. */
const LONG_GAME = 100_000;

/** So few actions are played sooner than a thread starts. */
const SMALL_CONTEST = 500;

/** Refuses, without running anything, an entrant that is no bot, or that cannot play this game. */
export async function contestOf(game: HostedGame, terms: Terms, entries: readonly Entry[]): Promise<Contest> {
  for (const { source, whole } of entries) {
    const command = commandOf(source);
    if (command) await protocolOf(game, terms, command);
    else requireBot(game, source);
    if (whole && command && command.protocol !== 'exec') {
      failCommand(`A ${command.protocol}: bot cannot be given the whole match`);
    }
  }
  const sources = [game.source, ...entries.map(({ source }) => source)];
  const identities = new Map(sources.map((source) => [source, isNamedBot(game, source) ? source : identityOf(source)]));
  return { game, terms, entries, identities };
}

interface Work {
  readonly lineUps: readonly LineUp<Entry>[];
  /** Called once it is certain that play can start. */
  begin?(): void;
  /** Returns true if no more games are needed. */
  take(...game: Parameters<Take>): boolean | undefined;
  /** How many seeds a batch may hold. */
  readonly batchSize?: number;
}

/** Returns when all are played, when `take` has had enough, or when the command is interrupted. */
export async function playContest(contest: Contest, work: Work, flags: VenueFlags): Promise<void> {
  const { terms } = contest;
  const count = work.lineUps.reduce((sum, { seeds }) => sum + seeds.length, 0);
  if (count === 0) return work.begin?.();
  const interruption = catchInterruption();
  let venue: Venue | undefined;
  try {
    venue = await openVenue(contest, count, flags);
    work.begin?.();
    const isLong = (terms.maxActions ?? Infinity) >= LONG_GAME;
    const batches = batchesOf(terms, work.lineUps, isLong ? 1 : (work.batchSize ?? batchSize(count, venue.width)));
    const opened = venue;
    await withProgress(count, terms.pace === undefined ? 'games' : 'matches', (advance) => {
      const take: Take = (...game) => {
        if (work.take(...game)) interruption.stop();
        advance();
      };
      return playAll(batches, opened, take, interruption.signal);
    });
  } finally {
    interruption.release();
    await venue?.close();
  }
}

/** Threads, unless none were asked for and the contest is small. A user's code always gets them, as it may hang or exit. */
async function openVenue(
  { game, terms, entries, identities }: Contest,
  count: number,
  flags: VenueFlags,
): Promise<Venue> {
  const { queue, jobs, botLogs = false } = flags;
  if (queue !== undefined) return (await import('../queue/venue')).openQueue(queue, game, identities);
  const isSmall = count * (terms.maxActions ?? Infinity) <= SMALL_CONTEST;
  const isAllBuiltIn = !isModulePath(game.source) && entries.every(({ source }) => isNamedBot(game, source));
  if (jobs === undefined && isSmall && isAllBuiltIn) return openThisThread(game);
  const width = Math.min(jobs ?? availableParallelism(), count);
  const venue = openLocalVenue(game, terms, { width, showsLog: botLogs });
  try {
    for (const entry of entries) if (commandOf(entry.source)) await venue.check(entry);
  } catch (error) {
    await venue.close();
    throw error;
  }
  return venue;
}

/** Seed by seed rather than bot by bot, so that the standings mean something at any moment. */
function batchesOf(terms: Terms, lineUps: readonly LineUp<Entry>[], size: number): Batch[] {
  return lineUps
    .flatMap(({ entrants, seeds }) =>
      cutUp(seeds, size).map((some, turn) => ({ part: { terms, entries: entrants, seeds: some }, turn })),
    )
    .sort((a, b) => a.turn - b.turn)
    .map(({ part }) => part);
}
