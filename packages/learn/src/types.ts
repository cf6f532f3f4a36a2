import type { AnyEngine, ConfigOf, Replay, Seed } from '@stepcade/core';

/**
 * The options of {@link createEnv}.
 *
 * @category Environments
 */
export interface EnvOptions<E extends AnyEngine = AnyEngine> {
  /** One of the names in the game's `tasks`. */
  readonly task: string;
  /**
   * How many games are played at once, from 1 to 65,536. Their observations may take 1 GiB in all.
   * @defaultValue `1`
   */
  readonly games?: number;
  /**
   * Fixes every episode of every game. A number gives the games that seed and those after it, and a list gives each its
   * own. No episode is one of the numbered tournament games.
   * @defaultValue `0`
   */
  readonly seed?: Seed | readonly Seed[];
  /**
   * The game's options.
   * @defaultValue `{}`
   */
  readonly config?: ConfigOf<E>;
  /**
   * The steps after which an episode is truncated, from 1 up.
   * @defaultValue `100000`
   */
  readonly maxSteps?: number;
  /**
   * When a game that has ended starts again. With `same-step`, the observation is at once the new episode's first.
   * With `next-step`, it is the old one's last, and the next step ignores that game's action and starts it.
   * @defaultValue `'same-step'`
   */
  readonly autoreset?: 'same-step' | 'next-step';
  /**
   * Whether to keep each episode for {@link Env.replays}.
   * @defaultValue `false`
   */
  readonly record?: boolean;
  /**
   * For tetromino's `placements`: how many a piece may have, up to 4,096.
   * @defaultValue 4 for each column, doubled for a hold, and doubled for a soft drop or kicks
   */
  readonly slots?: number;
}

/**
 * A batch of games, from {@link createEnv}. Each array holds the games one after another, and each step overwrites it.
 *
 * @category Environments
 */
export interface Env {
  /** How many games there are. */
  readonly games: number;
  /** How many actions each chooses from. */
  readonly actionCount: number;
  /** How many numbers each observation has. */
  readonly observationSize: number;
  /** What each game shows. The task says whether they are bytes. */
  readonly observations: Uint8Array | Float32Array;
  /** For each game and action, 1 if it may be taken. Every game has at least one. */
  readonly masks: Uint8Array;
  /** What the last step earned. */
  readonly rewards: Float32Array;
  /** 1 where the last step ended the game. */
  readonly terminated: Uint8Array;
  /** 1 where the last step reached `maxSteps`, and did not end the game. */
  readonly truncated: Uint8Array;
  /** With `record`, the episode that the last step finished. Otherwise null. */
  readonly replays: readonly (Replay | null)[];
  /**
   * Takes one action in every game. If it throws, no game has moved.
   *
   * @param actions - An index for each game, as an `Int32Array` or any other list.
   * @throws {@link core.StepcadeError} `invalid-argument` for a list of the wrong length, or an index that is masked or
   *   out of range; `too-large` for more placements than `slots`.
   */
  step(actions: ArrayLike<number>): void;
  /**
   * Starts every game afresh.
   *
   * @param seed - As in {@link EnvOptions.seed}. Left out, each game goes on to its next episode.
   * @throws {@link core.StepcadeError} `invalid-seed` for a bad seed, and `invalid-argument` for a list of the wrong length.
   */
  reset(seed?: Seed | readonly Seed[]): void;
}
