import { type AnyEngine, type Game, type Replay, type Seed, validate } from '@stepcade/core';
import {
  createReferee,
  describe,
  flag,
  integer,
  object,
  oneOf,
  requireEngine,
  safeInteger,
  seedSchema,
  tooLarge,
} from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import * as v from 'valibot';
import { type Episode, goBack, type Mark, markOf, play, returnOf, startEpisode, type Terms } from './episode';
import { openTask } from './task';
import type { Env, EnvOptions } from './types';

const MOST_BYTES = 1 << 30;

const optionsSchema = object({
  task: v.string('expected the name of a task'),
  games: v.optional(integer(1, 65_536), 1),
  seed: v.optional(v.unknown(), 0),
  config: v.optional(v.unknown()),
  maxSteps: v.optional(safeInteger(1), 100_000),
  autoreset: v.optional(oneOf(['same-step', 'next-step']), 'same-step'),
  record: v.optional(flag(), false),
  slots: v.optional(integer(1, 4096)),
});

/** Where one game stands after a step. */
interface Standing {
  episode: Episode;
  steps: number;
  earned: number;
  /** Whether it waits for the next step to start again. */
  isFinished: boolean;
  reward: number;
  end: 'terminated' | 'truncated' | null;
  replay: Replay | null;
}

function standingAt(episode: Episode): Standing {
  return { episode, steps: 0, earned: returnOf(episode), isFinished: false, reward: 0, end: null, replay: null };
}

/** Writes where a game will stand. */
type Move = (at: number, before: Standing, after: Standing) => void;

/**
 * Makes a batch of games for a learner to step. A game that ends starts again by itself, on a new seed.
 *
 * @typeParam E - The type of the game's engine.
 * @param game - A game with `tasks`, such as the `game` of tetromino, Columns or the maze.
 * @param options - The task, the size of the batch, and the game's options.
 * @returns The batch, with its first observations and masks written.
 * @throws {@link core.StepcadeError} `invalid-argument` for an unknown or malformed task or a bad option,
 *   `invalid-option` for a bad `config`, `invalid-seed`, and `too-large`.
 * @see [Learning to play](../../../docs/guides/learning.md)
 *
 * @example
 * ```ts
 * import { createEnv } from 'stepcade/learn';
 * import { game } from 'stepcade/tetromino';
 *
 * const env = createEnv(game, { task: 'placements', games: 64, seed: 1, config: { preset: 'research' } });
 * const firstSlots = new Int32Array(env.games);
 * let episodes = 0;
 * for (let step = 0; step < 20; step++) {
 *   env.step(firstSlots);
 *   for (const ended of env.terminated) episodes += ended;
 * }
 * console.log(env.actionCount, episodes); // => 40 81
 * ```
 *
 * @category Environments
 */
export function createEnv<E extends AnyEngine>(game: Game<E>, options: EnvOptions<E>): Env;
export function createEnv(game: Game, options: EnvOptions): Env {
  if (!game?.engine) fail('invalid-argument', 'game', 'expected a game, with its engine and its tasks');
  const { engine } = game;
  requireEngine(engine);
  const { task, games, seed, maxSteps, autoreset, record, slots, config } = validate(
    optionsSchema,
    options,
    'invalid-argument',
  );
  const sample = createReferee(engine, { seed: 0, config });
  const terms: Terms = { engine, config: sample.config, record, ...openTask(game, task, sample, slots) };
  const { Numbers, size, actionCount } = terms.reader;
  if (games * (size * Numbers.BYTES_PER_ELEMENT + actionCount) > MOST_BYTES) {
    tooLarge(`${games} observations of ${size} numbers are more than the limit of 1 GiB`, 'games');
  }

  const observations = new Numbers(games * size);
  const masks = new Uint8Array(games * actionCount);
  const rewards = new Float32Array(games);
  const terminated = new Uint8Array(games);
  const truncated = new Uint8Array(games);
  const replays = new Array<Replay | null>(games).fill(null);
  const lanes = Array.from({ length: games }, (_, at) => {
    const mask = masks.subarray(at * actionCount, (at + 1) * actionCount);
    return { mask, lens: terms.reader.lens(observations.subarray(at * size, (at + 1) * size), mask) };
  });
  const firsts = linesOf(seed, games).map((line) => startEpisode(terms, line, 0));
  // A step reads one list and writes the other, so it allocates little, and one that fails can be taken back.
  let standings = firsts.map(standingAt);
  let spares = firsts.map(standingAt);

  const nextAfter = ({ line, number, referee }: Episode) => startEpisode(terms, line, number + 1, referee);

  const start = (standing: Standing, episode: Episode) => Object.assign(standing, standingAt(episode));

  function move(at: number, index: number, before: Standing, after: Standing): void {
    const { episode } = before;
    const { referee, seat } = episode;
    play(terms, episode, lanes[at].lens.actionsFor(index, referee.state, seat));
    after.episode = episode;
    after.steps = before.steps + 1;
    after.earned = returnOf(episode);
    after.reward = after.earned - before.earned;
    after.end = referee.isOver() ? 'terminated' : after.steps >= maxSteps ? 'truncated' : null;
    after.isFinished = after.end !== null;
    after.replay = after.isFinished && record ? referee.replay() : null;
    if (!after.isFinished || autoreset === 'next-step') return;
    const { reward, end, replay } = after;
    Object.assign(start(after, nextAfter(episode)), { reward, end, replay });
  }

  function show({ episode, isFinished }: Standing, at: number): void {
    const { lens, mask } = lanes[at];
    lens.write(episode.referee.state, episode.seat);
    if (isFinished) mask.fill(0).fill(1, 0, 1);
    else if (mask[0] === 0 && !mask.includes(1))
      fail('invalid-argument', 'task', `none of its actions is legal in game ${at}`);
  }

  /** Moves every game on, or none. */
  function advance(moveOn: Move): void {
    const marks = new Array<Mark>(games);
    try {
      for (let at = 0; at < games; at++) {
        marks[at] = markOf(terms, standings[at].episode);
        moveOn(at, standings[at], spares[at]);
        show(spares[at], at);
      }
    } catch (error) {
      marks.forEach((mark, at) => {
        goBack(standings[at].episode, mark);
        show(standings[at], at);
      });
      throw error;
    }
    [standings, spares] = [spares, standings];
    for (let at = 0; at < games; at++) {
      const { reward, end, replay } = standings[at];
      rewards[at] = reward;
      terminated[at] = end === 'terminated' ? 1 : 0;
      truncated[at] = end === 'truncated' ? 1 : 0;
      replays[at] = replay;
    }
  }

  function step(actions: ArrayLike<number>): void {
    if (actions?.length !== games) {
      fail(
        'invalid-argument',
        'actions',
        `expected ${games}, one for each game, got ${actions?.length ?? describe(actions)}`,
      );
    }
    for (let at = 0; at < games; at++) {
      const index = actions[at];
      if (!Number.isInteger(index) || index < 0 || index >= actionCount) {
        fail(
          'invalid-argument',
          `actions[${at}]`,
          `expected an index from 0 to ${actionCount - 1}, got ${describe(index)}`,
        );
      }
      if (masks[at * actionCount + index] === 0 && !standings[at].isFinished) {
        fail('invalid-argument', `actions[${at}]`, `index ${index} is masked`);
      }
    }
    advance((at, before, after) => {
      if (before.isFinished) start(after, nextAfter(before.episode));
      else move(at, actions[at], before, after);
    });
  }

  function reset(to?: unknown): void {
    const lines = to === undefined ? null : linesOf(to, games);
    advance((at, before, after) => start(after, lines ? startEpisode(terms, lines[at], 0) : nextAfter(before.episode)));
  }

  standings.forEach(show);
  return {
    games,
    actionCount,
    observationSize: size,
    observations,
    masks,
    rewards,
    terminated,
    truncated,
    replays,
    step,
    reset,
  };
}

/** The seed of each place in the batch. Numbers count up, as Gymnasium's do. */
function linesOf(seed: unknown, games: number): Seed[] {
  const checked = (each: unknown, path: string) => validate(seedSchema, each, 'invalid-seed', path);
  if (Array.isArray(seed)) {
    if (seed.length !== games)
      fail('invalid-argument', 'seed', `expected ${games}, one for each game, got ${seed.length}`);
    return seed.map((each, at) => checked(each, `seed[${at}]`));
  }
  const first = checked(seed, 'seed');
  return Array.from({ length: games }, (_, at) => (typeof first === 'number' ? first + at : `${first} ${at}`));
}
