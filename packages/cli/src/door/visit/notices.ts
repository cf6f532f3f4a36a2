// What one caller's command does to another who is in. A save holds no events, so doors pass them on through a file
// for each caller: their own door makes it and reads it, and the others add lines to it.
import { closeSync, constants, fstatSync, openSync, readSync, rmSync, writeSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type FantasyLandEvent, fantasyLand } from '@stepcade/fantasy-land';
import { makeFolder, openOrCreate } from '../../files/access';
import { fileNamePart } from '../../files/names';
import { jsonOrText } from '../../files/read';
import { privateAccess } from '../world/paths';
import type { Land, Store } from '../world/store';

export interface Inbox {
  /** The events that have come since it was last called. */
  take(): FantasyLandEvent[];
  close(): void;
}

export interface Notices {
  /** Only for the door that has claimed the player. */
  open(player: string): Inbox;
}

/** For a world that has one player. */
export const NO_NOTICES: Notices = { open: () => ({ take: () => [], close() {} }) };

const LINE_FEED = 0x0a;

const inboxPath = (folder: string, player: string) => join(folder, '.online', `${fileNamePart(player)}.notices`);

/** The save has the outcome whether or not a notice gets through, so a failure costs neither caller their visit. */
function post(folder: string, player: string, event: FantasyLandEvent): void {
  try {
    const file = openSync(inboxPath(folder, player), constants.O_WRONLY | constants.O_APPEND);
    try {
      writeSync(file, `${JSON.stringify(event)}\n`);
    } finally {
      closeSync(file);
    }
  } catch {
    // They have just left, as a rule.
  }
}

function openInbox(folder: string, player: string): Inbox {
  const path = inboxPath(folder, player);
  makeFolder(dirname(path), privateAccess(folder));
  rmSync(path, { force: true }); // a door that was killed leaves one
  const file = openOrCreate(path, privateAccess(folder));
  let position = 0;
  return {
    take() {
      const fresh = Buffer.alloc(Math.max(0, fstatSync(file).size - position));
      const wholeLines = fresh.subarray(0, readSync(file, fresh, 0, fresh.length, position)).lastIndexOf(LINE_FEED) + 1;
      position += wholeLines;
      // A line that a full disk cut short is left out.
      const lines = fresh.toString('utf8', 0, wholeLines).split('\n');
      return lines.map(jsonOrText).filter((line) => typeof line !== 'string') as FantasyLandEvent[];
    },
    close() {
      // After a takeover, the path is the later call's.
      if (fstatSync(file).nlink > 0) rmSync(path, { force: true });
      closeSync(file);
    },
  };
}

/** The store with each change's events passed on, once it is on disk, to the other callers whom they are for. */
export function withNotices(folder: string, store: Store): { store: Store; notices: Notices } {
  let ownPlayer: string | undefined;

  async function change<Result>(work: (land: Land) => Result | Promise<Result>): Promise<Result> {
    const outgoing: [player: string, event: FantasyLandEvent][] = [];
    const result = await store.change((land) => {
      const step: Land['step'] = (action) => {
        const outcome = land.step(action);
        for (const event of outcome.events) {
          const { to } = event;
          if (to !== null && to !== ownPlayer && fantasyLand.view(land.state, to).you?.loggedIn)
            outgoing.push([to, event]);
        }
        return outcome;
      };
      return work({
        ...land,
        step,
        get state() {
          return land.state;
        },
      });
    });
    for (const [player, event] of outgoing) post(folder, player, event);
    return result;
  }

  function open(player: string): Inbox {
    ownPlayer = player;
    return openInbox(folder, player);
  }

  return { store: { ...store, change }, notices: { open } };
}
