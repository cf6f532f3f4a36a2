import { type Bot, validate } from '@stepcade/core';
import { object } from '@stepcade/core/internal';
import * as v from 'valibot';
import type { Place, TetrominoAction } from '../model/actions';
import type { TetrominoView } from '../model/view';
import { shapeOf } from '../model/well';
import { topsOut } from '../rules/locking';
import { type Outlook, outlookOf } from '../search/placements';
import { diversityAfter, featuresAfter, type Weights } from './features';
import { survey, surveyedAfter } from './survey';

/**
 * The weights of the {@link dellacherie} bot, tuned by hand by Pierre Dellacherie. See {@link weightedBot}.
 *
 * @category Bots
 */
export const dellacherieWeights: Weights = Object.freeze({
  landingHeight: -1,
  erodedCells: 1,
  rowTransitions: -1,
  columnTransitions: -1,
  holes: -4,
  wells: -1,
  holeDepth: 0,
  rowsWithHoles: 0,
});

/**
 * The weights of the {@link bcts} bot, from Thiery and Scherrer. See {@link weightedBot}.
 *
 * @category Bots
 */
export const bctsWeights: Weights = Object.freeze({
  landingHeight: -12.63,
  erodedCells: 6.6,
  rowTransitions: -9.22,
  columnTransitions: -19.77,
  holes: -13.08,
  wells: -10.49,
  holeDepth: -1.61,
  rowsWithHoles: -24.04,
});

/**
 * The weights of the {@link dt10} bot, which Scherrer and others learnt on a 10 by 10 well. See {@link weightedBot}.
 *
 * @category Bots
 */
export const dt10Weights: Weights = Object.freeze({
  landingHeight: -2.18,
  erodedCells: 2.42,
  rowTransitions: -2.17,
  columnTransitions: -3.31,
  holes: 0.95,
  wells: -2.22,
  holeDepth: -0.81,
  rowsWithHoles: -9.65,
  diversity: 1.27,
});

/**
 * Makes a bot from a heuristic of your own, such as one that a genetic algorithm is tuning.
 *
 * The bot scores the board that each placement would leave, and takes the best. It looks no further ahead, and never
 * tops out while another placement does not.
 *
 * @param weights - A finite number for each feature that matters. One that is left out is 0.
 * @returns A bot that answers with a {@link Place}, or with a tick during an entry delay.
 * @throws `invalid-argument`, if a weight has an unknown name or is not a finite number.
 *
 * @example
 * ```ts
 * import { playGame } from 'stepcade/arena';
 * import { bctsWeights, tetromino, weightedBot } from 'stepcade/tetromino';
 *
 * const entrant = { name: 'tidy', bot: weightedBot({ ...bctsWeights, holes: -30 }) };
 * const config = { preset: 'research' } as const;
 * const { result } = playGame(tetromino, { entrant, seed: 1, config, maxActions: 20 });
 * console.log(`${result.score} rows`); // => 7 rows
 * ```
 *
 * @category Bots
 */
export function weightedBot(weights: Partial<Weights>): Bot<TetrominoView, TetrominoAction> {
  const weight = v.optional(v.pipe(v.number('a finite number'), v.finite('a finite number')), 0);
  const entries = Object.fromEntries(Object.keys(dt10Weights).map((name) => [name, weight]));
  const checked = validate(object(entries as Record<keyof Weights, typeof weight>), weights, 'invalid-argument');
  return () => (view, legal) => {
    const outlook = outlookOf(view);
    if (view.delay) return { type: 'tick', n: view.delay.ticks };
    return (outlook && bestPlacement(outlook, legal, checked)) ?? { type: 'hardDrop' };
  };
}

/** The first of those that are worth most. */
function bestPlacement(outlook: Outlook, legal: readonly TetrominoAction[], weights: Weights): Place | null {
  survey(outlook.well, outlook.rows);
  let best: Place | null = null;
  let bestWorth = -Infinity;
  for (let at = 0; at < legal.length; at++) {
    const action = legal[at];
    if (action.type !== 'place') continue;
    const worth = worthOf(outlook, action, weights, surveyedAfter);
    if (worth > bestWorth) {
      best = action;
      bestWorth = worth;
    }
  }
  return best;
}

/** What the weights make of a placement. One that tops out is worth less than any other. */
export function worthOf(
  { well, rows, piece, swap }: Outlook,
  place: Place,
  weights: Weights,
  measure = featuresAfter,
): number {
  const orientation = shapeOf(well, (place.hold && swap) || piece.shape).orientations[place.rotation];
  const features = measure(well, rows, orientation, place.x, place.y);
  if (topsOut(well, orientation, place.y, features.stackHeight)) return -Number.MAX_VALUE;
  return (
    weights.landingHeight * features.landingHeight +
    weights.erodedCells * features.erodedCells +
    weights.rowTransitions * features.rowTransitions +
    weights.columnTransitions * features.columnTransitions +
    weights.holes * features.holes +
    weights.wells * features.wells +
    weights.holeDepth * features.holeDepth +
    weights.rowsWithHoles * features.rowsWithHoles +
    (weights.diversity ? weights.diversity * diversityAfter(well, rows, orientation, place.x, place.y) : 0)
  );
}

/**
 * Pierre Dellacherie's classic one-piece bot: a {@link weightedBot} with {@link dellacherieWeights}.
 *
 * @example
 * ```ts
 * import { playGame } from 'stepcade/arena';
 * import { dellacherie, tetromino } from 'stepcade/tetromino';
 *
 * const entrant = { name: 'dellacherie', bot: dellacherie };
 * const config = { preset: 'research' } as const;
 * const { result } = playGame(tetromino, { entrant, seed: 1, config, maxActions: 20 });
 * console.log(`${result.score} rows`); // => 7 rows
 * ```
 *
 * @category Bots
 */
export const dellacherie: Bot<TetrominoView, TetrominoAction> = weightedBot(dellacherieWeights);

/**
 * A quick bot that survives for a very long time: a {@link weightedBot} with {@link bctsWeights}.
 *
 * It is Thiery and Scherrer's BCTS, and a good choice for a demo. For points or attack, take {@link planner}.
 *
 * @example
 * ```ts
 * import { openStream, seedKey } from 'stepcade/core';
 * import { bcts, tetromino } from 'stepcade/tetromino';
 *
 * // Call a bot once a game. It returns the function that chooses each action.
 * const choose = bcts();
 * const stream = openStream(seedKey(1), 'bot');
 *
 * let state = tetromino.init(1, { preset: 'guideline' });
 * for (let piece = 0; piece < 10; piece++) {
 *   const action = choose(tetromino.view(state), tetromino.legalActions(state), stream);
 *   state = tetromino.step(state, action).state;
 * }
 * console.log(tetromino.view(state).lines); // => 3
 * ```
 *
 * @category Bots
 */
export const bcts: Bot<TetrominoView, TetrominoAction> = weightedBot(bctsWeights);

/**
 * The DT-10 bot of Scherrer and others: a {@link weightedBot} with {@link dt10Weights}.
 *
 * On a 10 by 10 well, where it was trained, it outlasts {@link bcts} on average.
 *
 * @example
 * ```ts
 * import { playGame } from 'stepcade/arena';
 * import { dt10, tetromino } from 'stepcade/tetromino';
 *
 * const config = { preset: 'research', height: 10 } as const;
 * const entrant = { name: 'dt10', bot: dt10 };
 * const { result } = playGame(tetromino, { entrant, seed: 1, config, maxActions: 20 });
 * console.log(`${result.score} rows`); // => 7 rows
 * ```
 *
 * @category Bots
 */
export const dt10: Bot<TetrominoView, TetrominoAction> = weightedBot(dt10Weights);
