// A whole run of `tournament` or `match`: what is missing is played, and the outcome is printed.
import type { LineUp } from '@stepcade/arena/internal';
import type { Seed } from '@stepcade/core';
import type { Entry } from '../bots/entries';
import { counted, formatNumber, note, print } from '../terminal/output';
import type { Result } from './batch';
import { type Contest, playContest, type VenueFlags } from './contest';
import { type FolderFlags, openJournal, type WantedSeeds } from './journal';
import type { Outcome } from './journal-file';
import type { Take } from './play-all';

/** What makes a contest a tournament or a round robin. */
interface Kind<Judged extends Outcome> {
  lineUpsOf(seeds: readonly Seed[]): LineUp<Entry>[];
  /** `results` are some or all of the line-ups'. */
  outcomeOf(results: readonly Result[], seeds: readonly Seed[], isWhole: boolean): Judged;
  format(outcome: Judged): string;
}

interface Flags extends FolderFlags, VenueFlags {
  readonly json?: boolean;
}

export async function runContest<Judged extends Outcome>(
  contest: Contest,
  wanted: WantedSeeds,
  kind: Kind<Judged>,
  flags: Flags,
): Promise<void> {
  const journal = await openJournal(contest, wanted, flags);
  const { seeds } = journal;
  const lineUps = kind.lineUpsOf(seeds);
  const work = {
    lineUps: journal.missingOf(lineUps),
    begin: journal.begin,
    take: ((played, { entries }, seed) =>
      void journal.record({ names: entries.map(({ name }) => name), seed }, played)) satisfies Take,
  };
  await playContest(contest, work, flags).catch((error) => {
    journal.keep();
    throw error;
  });

  const results = journal.resultsOf(lineUps);
  const total = lineUps.reduce((sum, lineUp) => sum + lineUp.seeds.length, 0);
  const isWhole = results.length === total;
  if (!isWhole) journal.keep();
  const outcome = kind.outcomeOf(results, seeds, isWhole);
  // The standings get passed on to entrants, who may yet resubmit.
  const secrets = new Map(journal.isSecret ? seeds.map((seed, at) => [seed, `secret ${at + 1}`]) : []);
  const printMasked = (text: string) => print(text.replace(/[0-9a-f]{64}/g, (seed) => secrets.get(seed) ?? seed));

  if (isWhole) {
    journal.finish(outcome, lineUps);
    const verified = contest.terms.verify ? `\n\nVerified ${counted(total, 'replay')}.` : '';
    return flags.json ? print(JSON.stringify(outcome, null, 2)) : printMasked(kind.format(outcome) + verified);
  }

  if (flags.json) printMasked(JSON.stringify({ interrupted: true, ...outcome }, null, 2));
  else if (results.length > 0) printMasked(`The standings so far:\n\n${kind.format(outcome)}`);
  const progress = `${formatNumber(results.length)} of ${formatNumber(total)}`;
  note(`Interrupted after ${progress}. To go on, run the same command with --resume`);
}
