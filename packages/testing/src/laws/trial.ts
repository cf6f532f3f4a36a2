import type { AnyEngine, Random, Step } from '@stepcade/core';
import { differenceOf } from '@stepcade/core/internal';
import type { LawOptions } from '../laws';
import type { Playthrough } from '../playthroughs';

/** One generated game, and all that a law needs to try it. */
export interface Trial {
  readonly engine: AnyEngine;
  readonly options: LawOptions;
  readonly game: Playthrough<unknown, unknown>;
  /** A spectator, then each player. */
  readonly viewers: readonly (string | undefined)[];
  readonly random: Random;
}

export interface Stepped {
  readonly index: number;
  readonly before: unknown;
  readonly action: unknown;
  readonly result: Step<unknown, unknown>;
}

export function* stepsOf({ engine, game }: Trial): Generator<Stepped> {
  let before = engine.init(game.seed, game.config);
  for (const [index, action] of game.actions.entries()) {
    const result = engine.step(before, action);
    yield { index, before, action, result };
    before = result.state;
  }
}

/** The start, and the state after each action. */
export const statesOf = (trial: Trial): unknown[] => [
  trial.engine.init(trial.game.seed, trial.game.config),
  ...Array.from(stepsOf(trial), ({ result }) => result.state),
];

export const copyOf = <Value>(value: Value): Value => (value === undefined ? value : JSON.parse(JSON.stringify(value)));

export function demand(holds: boolean, problem: string): asserts holds {
  if (!holds) throw new Error(problem);
}

/** Demands equal values, whatever the order of their keys, and names the first place where they are not. */
export function demandEqual(actual: unknown, expected: unknown, problem: string): void {
  const place = differenceOf(actual, expected);
  demand(place === null, `${problem}: ${place}`);
}
