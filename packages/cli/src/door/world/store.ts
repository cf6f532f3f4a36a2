// A world that many processes share. Every change takes the lock, reads the state afresh, and is on disk before it returns.
import { existsSync } from 'node:fs';
import { createRecorder, type Seed, serialize } from '@stepcade/core';
import { isFault, orFault } from '@stepcade/core/internal';
import {
  type FantasyLandAction,
  type FantasyLandOptions,
  type FantasyLandState,
  fantasyLand,
  hostView,
} from '@stepcade/fantasy-land';
import { attempt } from '../../failure';
import { withFile } from '../../files/locks';
import type { Account } from './accounts';
import { backUpDay, backupPath } from './backups';
import { playerFor } from './callers';
import { dateOf, today } from './clock';
import { type Draft, draftOf } from './draft';
import { followClock, noteActions } from './leaps';
import { logError } from './logs';
import { closeSecrets, privateAccess, statePath } from './paths';
import { presenceIn } from './presence';
import { futureDateProblem, readSave, requireWorld } from './saves';

/** The world for the length of one change. */
export interface Land extends Draft {
  /** The log-on name of a caller's character, which they may have yet to make. */
  identify(account: Account): string;
  /** Marks a player as being served by this process until it ends, and ends any other call of theirs. */
  claim(player: string): Promise<void>;
}

export interface Store {
  /** Begins a new day first, if one is due. */
  change<Result>(work: (land: Land) => Result | Promise<Result>): Promise<Result>;
  /** The world as it stands, with whoever was cut off shown as logged out. It changes nothing, not even the day. */
  look(): Promise<FantasyLandState>;
  /** Throws `TakenOver` if another process has claimed this one's player since, as `change` then does. */
  requireClaim(): void;
}

/** Some 60 of the longest messages in plain text, and a 128th of what the post office holds. */
export const MAIL_QUOTA = 131_072;

/** The rules have none by default, and so no world of 0.1.0 has. */
export function requireMailQuota(draft: Draft): void {
  if (hostView(draft.state).options.mailQuota > 0) return;
  draft.step({ type: 'configure', options: { mailQuota: MAIL_QUOTA } });
}

/** Has a world to itself while `work` runs. `write` replaces its save. */
export function withWorld<Result>(
  folder: string,
  work: (write: (save: string) => void) => Result | Promise<Result>,
): Promise<Result> {
  const closing = (write: (save: string) => void) => (save: string) => {
    closeSecrets(folder);
    write(save);
  };
  return withFile(statePath(folder), (write) => work(closing(write)), privateAccess(folder));
}

export function folderStore(folder: string): Store {
  requireWorld(folder);
  const presence = presenceIn(folder);
  let isFirstChange = true;

  async function change<Result>(work: (land: Land) => Result | Promise<Result>, write: (save: string) => void) {
    presence.requireClaim();
    const now = today();
    const before = followClock(folder, readSave(folder), now, write);
    const played: FantasyLandAction[] = [];
    const land: Land = Object.assign(draftOf(before.state, played), {
      identify: (account: Account) => playerFor(folder, land.state, account),
      claim: (player: string) => presence.claim(land, player),
    });
    await presence.logOutTheLost(land);
    const date = dateOf(land.state);
    if (date !== null && date < now) backUp(folder, date, before.text);
    if (date !== now) land.step({ type: 'newDay', date: now });
    requireMailQuota(land);
    const problem = isFirstChange && futureDateProblem(folder, land.state);
    if (problem) logError(folder, problem);
    isFirstChange = false;

    const result = await work(land);
    const after = serialize(land.state);
    if (after === before.text) return result;
    noteActions(folder, played);
    write(after);
    // A copy for each command would double the writing, so today's is renewed when the land is empty.
    const { date: newDate, whoIsIn } = fantasyLand.view(land.state);
    const day = newDate ?? now;
    if (whoIsIn.length === 0 || !existsSync(backupPath(folder, day))) backUp(folder, day, after);
    return result;
  }

  async function look() {
    const draft = draftOf(readSave(folder).state);
    await presence.logOutTheLost(draft);
    return draft.state;
  }

  return {
    change: (work) => withWorld(folder, (write) => change(work, write)),
    look: () => withWorld(folder, look),
    requireClaim: presence.requireClaim,
  };
}

/** A backup that cannot be written is logged, and does not close the door. */
export function backUp(folder: string, date: string, save: string): void {
  const fault = orFault(() => attempt('No backup was made', () => backUpDay(folder, date, save)));
  if (isFault(fault)) logError(folder, fault);
}

/** A world that lasts for one sitting, and records it. */
export function memoryStore(seed: Seed, config: FantasyLandOptions | undefined, player: string) {
  const recorder = createRecorder(fantasyLand, { seed, config, player });
  recorder.step({ type: 'newDay', date: today() });
  const land: Land = Object.assign(recorder, { identify: () => player, claim: async () => {} });
  const store: Store = { change: async (work) => work(land), look: async () => land.state, requireClaim() {} };
  return { store, replay: recorder.replay };
}
