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

/** Pierre Dellacherie's weights. */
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

/** The weights of Thiery and Scherrer's BCTS. */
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

/** The weights of DT-10, which Scherrer and others learnt on a well of 10 by 10. */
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

/** A bot that takes the placement whose board these weights score highest. A weight that is left out is 0. */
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

/** Plays by {@link dellacherieWeights}. */
export const dellacherie: Bot<TetrominoView, TetrominoAction> = weightedBot(dellacherieWeights);

/** Plays by {@link bctsWeights}. */
export const bcts: Bot<TetrominoView, TetrominoAction> = weightedBot(bctsWeights);

/** Plays by {@link dt10Weights}. */
export const dt10: Bot<TetrominoView, TetrominoAction> = weightedBot(dt10Weights);
