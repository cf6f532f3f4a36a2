import { engineFor, type Limits, type Refusal, type Seed, StepcadeError, verifyReplay } from '@stepcade/core';
import { parseReplayText, reasonFor } from '@stepcade/core/internal';
import { readText } from '../files/read';
import { gameOf } from '../games';
import type { HostedGame } from '../games/hosted';
import { changedOptions } from '../terminal/changed-options';

export type FileVerdict = { readonly file: string } & (
  | {
      readonly ok: true;
      readonly engine: string;
      readonly seed: Seed;
      readonly score: number;
      readonly over: boolean;
      readonly winners?: readonly string[];
      readonly ticks: number;
      readonly hostActions: number;
      /** Those that are not the defaults, by their names for `--set`. */
      readonly options: Readonly<Record<string, unknown>>;
    }
  | Refusal
);

/** What the replays must be. */
export interface Demands {
  readonly seed?: Seed;
  readonly config?: unknown;
  readonly limits?: Partial<Limits>;
}

export async function verifyFile(file: string, demands: Demands, games: readonly HostedGame[]): Promise<FileVerdict> {
  try {
    const document = parseReplayText(readText(file));
    const { engine } = await gameOf(document, games);
    const verdict = verifyReplay(engine, document, demands);
    if (!verdict.ok) return { file, ...verdict };
    const { score, over, winners, ticks, hostActions } = verdict;
    const { seed, config } = verdict.replay;
    const options = Object.fromEntries(changedOptions(engineFor(engine, verdict.replay), config));
    return { file, ok: true, engine: engine.id, seed, score, over, winners, ticks, hostActions, options };
  } catch (error) {
    // A fault in the demanded options is the command line's, not the file's.
    if (!(error instanceof StepcadeError) || error.code === 'invalid-option') throw error;
    return { file, ok: false, reason: reasonFor(error), message: error.message };
  }
}
