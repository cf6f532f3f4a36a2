// One game of a batch, from its seed to its end.
import type { AnyEngine, Bot, Seed } from '@stepcade/core';
import {
  botStream,
  createReferee,
  describe,
  isDraw,
  type Position,
  type Reader,
  type Referee,
} from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';

/** What all episodes have in common. */
export interface Terms {
  readonly engine: AnyEngine;
  readonly config: unknown;
  readonly record: boolean;
  readonly reader: Reader;
  readonly opponent: Bot<unknown, unknown>;
}

export interface Episode {
  /** The seed of its place in the batch, and how many episodes have come before it there. */
  readonly line: Seed;
  readonly number: number;
  readonly referee: Referee;
  readonly seat: string | undefined;
  /** Each other seat, with what makes its next move. Null in a solo game. */
  readonly others: ReadonlyMap<string | undefined, () => unknown> | null;
}

/** A game that is over before the learner has moved is passed over, this many times at most. */
const MOST_SKIPS = 100;

/** Other seats that never hand the turn back must not hang the learner. */
const MOST_REPLIES = 100_000;

/** `used` is the referee of the episode before. */
export function startEpisode(terms: Terms, line: Seed, first: number, used?: Referee): Episode {
  for (let number = first; number < first + MOST_SKIPS; number++) {
    const seed = `${line} episode ${number}`;
    const referee = refereeFor(terms, seed, used);
    const { seats } = referee;
    const seat = seats[((typeof line === 'number' ? Math.abs(line) : 0) + number) % seats.length];
    const others = seats
      .filter((other) => other !== seat)
      .map((other) => [other, moverFor(referee, terms.opponent, seed, other)] as const);
    const episode = { line, number, referee, seat, others: others.length > 0 ? new Map(others) : null };
    referee.start();
    runOn(terms, episode);
    if (!referee.isOver()) return episode;
  }
  return fail('invalid-argument', 'config', `${MOST_SKIPS} games in a row were over before the learner could move`);
}

/** Making one takes longer than a dozen steps, so one that keeps no log serves again. */
function refereeFor({ engine, config, record }: Terms, seed: Seed, used: Referee | undefined): Referee {
  if (record) return createReferee(engine, { seed, config, record });
  if (!used) return createReferee(engine, { seed, config, stepper: engine.step });
  used.goTo({ state: engine.init(seed, config), sent: 0, isEnded: false });
  return used;
}

function moverFor(referee: Referee, bot: Bot<unknown, unknown>, seed: Seed, seat: string | undefined): () => unknown {
  const { engine } = referee;
  const choose = bot();
  const random = botStream(seed, seat);
  return () => choose(engine.view(referee.state, seat), engine.legalActions(referee.state, seat), random, seat);
}

/** Plays the learner's actions, and whatever comes before its next choice. */
export function play(terms: Terms, episode: Episode, actions: readonly unknown[]): void {
  const { referee, seat } = episode;
  for (let at = 0; at < actions.length; at++) {
    const step = referee.take(seat, actions[at]);
    // The mask allowed the first, and the rest are ticks, which the end of the game makes idle.
    if (!step.ok && at === 0)
      fail('invalid-argument', 'task', `the rules forbid an action that was legal (${step.reason})`);
  }
  runOn(terms, episode);
}

function runOn({ reader }: Terms, episode: Episode): void {
  const wait = reader.waitIn?.(episode.referee.state);
  if (wait) episode.referee.take(episode.seat, wait);
  if (episode.others) letOthersMove(episode, episode.others);
}

/** Each seat that is to move does so once, and then again until the learner is to move. */
function letOthersMove({ referee, seat }: Episode, others: NonNullable<Episode['others']>): void {
  for (let round = 0; round < MOST_REPLIES; round++) {
    const movers = referee.toMove();
    if (movers.length === 0 || (movers.includes(seat) && !referee.engine.realTime)) return;
    for (const [other, move] of others) {
      if (!referee.toMove().includes(other)) continue;
      const step = referee.act(other, move());
      if (!step.ok)
        fail('invalid-argument', 'opponent', `the action of ${describe(other)} was rejected (${step.reason})`);
    }
    if (referee.toMove().includes(seat)) return;
  }
  fail('invalid-argument', 'opponent', `the learner has had no turn in ${MOST_REPLIES} rounds`);
}

/** What the learner has earned so far. */
export function returnOf({ referee, seat, others }: Episode): number {
  if (!others) return referee.engine.status(referee.state, seat).score;
  const winners = referee.winners();
  if (isDraw(winners, referee.seats)) return 0;
  return winners.some((winner) => winner === seat) ? 1 : -1;
}

/** A point that an episode can be put back to: its position, or else how its log ends. */
export type Mark = Position | { readonly length: number; readonly last: unknown };

export function markOf({ record }: Terms, { referee }: Episode): Mark {
  return record ? { length: referee.log.actions.length, last: referee.log.actions.at(-1) } : referee.position();
}

export function goBack({ referee }: Episode, mark: Mark): void {
  if ('state' in mark) referee.goTo(mark);
  // Later ticks may have been merged into the last action.
  else referee.goBack(Math.max(0, mark.length - 1), mark.length > 0 ? [mark.last] : []);
}
