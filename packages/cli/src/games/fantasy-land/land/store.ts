// A world that many processes share. Every change takes the lock, reads the state afresh, and is on disk before it returns.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createRecorder, deserialize, type Seed, type Step, serialize } from '@stepcade/core';
import {
  type FantasyLandAction,
  type FantasyLandEvent,
  type FantasyLandOptions,
  type FantasyLandReason,
  type FantasyLandState,
  fantasyLand,
  hostView,
} from '@stepcade/fantasy-land';
import { attempt, failCommand } from '../../../failure';
import { tryLocking, withFile } from '../../../files/locks';
import { fileNamePart } from '../../../files/names';
import { readText } from '../../../files/read';

/** The world for the length of one change. */
export interface Land {
  readonly state: FantasyLandState;
  step(action: FantasyLandAction): Step<FantasyLandState, FantasyLandEvent, FantasyLandReason>;
  /** Marks a player as being served by this process until it ends. False if another process has them. */
  claim(player: string): Promise<boolean>;
}

export interface Store {
  change<Result>(work: (land: Land) => Result | Promise<Result>): Promise<Result>;
}

export const statePath = (folder: string): string => join(folder, 'state.json');

/** By the host's own clock and time zone. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

export function folderStore(folder: string): Store {
  const path = statePath(folder);
  if (!existsSync(path)) failCommand(`There is no world in ${folder}. Make one with: stepcade land create ${folder}`);
  const presenceOf = (player: string) => join(folder, '.online', fileNamePart(player));
  const claimed = new Set<string>();

  /** Whoever is logged in with no living process behind them was cut off. */
  async function logOutTheLost(land: Land): Promise<void> {
    for (const { player, loggedIn } of hostView(land.state).characters) {
      if (player === null || !loggedIn || claimed.has(player)) continue;
      const release = await tryLocking(presenceOf(player));
      if (release) land.step({ type: 'logout', player });
      release?.();
    }
  }

  return {
    change: (work) =>
      withFile(path, async (write) => {
        const before = readText(path);
        const land = {
          state: attempt(`The world ${path} is damaged, and was left as it is`, () => deserialize(fantasyLand, before)),
          step(action: FantasyLandAction) {
            const step = fantasyLand.step(land.state, action);
            land.state = step.state;
            return step;
          },
          async claim(player: string) {
            if (!claimed.has(player) && (await tryLocking(presenceOf(player)))) claimed.add(player);
            return claimed.has(player);
          },
        };
        await logOutTheLost(land);
        land.step({ type: 'newDay', date: today() });
        const result = await work(land);
        const after = serialize(land.state);
        if (after !== before) write(after);
        return result;
      }),
  };
}

/** A world that lasts for one sitting, and records it. */
export function memoryStore(seed: Seed, config: FantasyLandOptions | undefined, player: string) {
  const recorder = createRecorder(fantasyLand, { seed, config, player });
  recorder.step({ type: 'newDay', date: today() });
  const land: Land = Object.assign(recorder, { claim: async () => true });
  const store: Store = { change: async (work) => work(land) };
  return { store, replay: recorder.replay };
}
