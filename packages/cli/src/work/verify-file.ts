import { type Limits, type Refusal, type Seed, StepcadeError, verifyReplay } from '@stepcade/core';
import { parseReplayText, reasonFor, scheduleOf } from '@stepcade/core/internal';
import { readText } from '../files/read';
import { gameOf } from '../games';
import type { HostedGame } from '../games/hosted';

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
    }
  | Refusal
);

/** What the replays must be. With options demanded, they are a competition's, and its schedule is demanded too. */
export interface Demands {
  readonly seed?: Seed;
  readonly config?: unknown;
  readonly limits?: Partial<Limits>;
}

export async function verifyFile(file: string, demands: Demands, games: readonly HostedGame[]): Promise<FileVerdict> {
  try {
    const document = parseReplayText(readText(file));
    const { engine } = await gameOf(document, games);
    const schedule = demands.config === undefined ? undefined : scheduleOf(engine);
    const verdict = verifyReplay(engine, document, { ...demands, schedule });
    if (!verdict.ok) return { file, ...verdict };
    const { score, over, winners, ticks, hostActions } = verdict;
    return { file, ok: true, engine: engine.id, seed: verdict.replay.seed, score, over, winners, ticks, hostActions };
  } catch (error) {
    // A fault in the demanded options is the command line's, not the file's.
    if (!(error instanceof StepcadeError) || error.code === 'invalid-option') throw error;
    return { file, ok: false, reason: reasonFor(error), message: error.message };
  }
}
