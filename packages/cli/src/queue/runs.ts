// The tournaments that a worker is playing for. Each has its own programs, which end with it.
import { messageOf } from '@stepcade/core/internal';
import { identityOf } from '../bots/identity';
import { type Means, openLocalVenue, type Venue } from '../contest/venue';
import { failCommand } from '../failure';
import { counted, note } from '../terminal/output';
import { fromJob, type Job, type Outcome, type Repertoire } from './job';

interface Run {
  readonly venue: Venue;
  /** The sources that have been found unchanged. */
  readonly checked: Set<string>;
  isGivenUp: boolean;
}

export function openRuns(repertoire: Repertoire, means: Means) {
  const runs = new Map<string, Run>();

  /** A new thread or process loads what is on disk now, which must still be what the worker offered. */
  function requireUnchanged({ checked }: Run, source: string, identity: string): void {
    if (checked.has(source)) return;
    if (identityOf(source) !== identity) failCommand(`${source} has changed since it started; start it again`);
    checked.add(source);
  }

  return {
    ids: () => [...runs.keys()],
    /** Null if its tournament was given up meanwhile. */
    async play(job: Job): Promise<Outcome | null> {
      let run = runs.get(job.run);
      try {
        const { game, batch } = fromJob(job, repertoire);
        run ??= { venue: openLocalVenue(game, batch.terms, means), checked: new Set(), isGivenUp: false };
        runs.set(job.run, run);
        requireUnchanged(run, game.source, job.batch.terms.game);
        for (const [at, { source }] of batch.entries.entries())
          requireUnchanged(run, source, job.batch.entries[at].source);
        const played = await run.venue.play(batch);
        note(`Played ${counted(played.length, 'game')} of ${game.engine.id}`);
        return { played };
      } catch (error) {
        note(run?.isGivenUp ? 'Gave up a game that is no longer wanted' : `A job failed: ${messageOf(error)}`);
        return run?.isGivenUp ? null : { failure: messageOf(error) };
      }
    },
    async giveUp(id: string): Promise<void> {
      const run = runs.get(id);
      if (!run) return;
      runs.delete(id);
      run.isGivenUp = true;
      await run.venue.close();
    },
  };
}
