import { flag, integer, list, object, oneOf, safeInteger, text } from '@stepcade/core/internal';
import { invariant } from '@stepcade/core/kit';
import * as v from 'valibot';
import { isOutOfPieces } from '../rules/entry';
import { hasGoal, isGoalMet } from '../rules/goal';
import { pace } from '../rules/gravity';
import { TURNS } from '../rules/rotation';
import { LONGEST_QUEUE, TALLEST, WIDEST } from './options';
import { HIDDEN, paintFromText, rowText, wordsPerRow } from './paint';
import { MOST_EXTRA_ROWS } from './rule-set';
import { areEqual, fits, fullRow, rowsFromText } from './stack';
import { isOver, type Playing, type State } from './state';
import { shapeOf, type Well, wellOf } from './well';

/** The garbage that ends a game can push a whole well's worth past the ceiling. */
const MOST_ROWS = 2 * TALLEST + MOST_EXTRA_ROWS;
const word = integer(0, 0x3fffffff);
const coordinate = integer(-100, 100);

export const stateFields = {
  table: object({
    drawn: safeInteger(),
    queue: text(0, LONGEST_QUEUE + 100),
    hold: v.nullable(text(1, 1)),
    rows: list(word, 0, MOST_ROWS),
    paint: list(word, 0, 6 * MOST_ROWS),
    score: safeInteger(),
    lines: safeInteger(),
    combo: safeInteger(),
    backToBack: flag(),
    showNext: flag(),
    showShadow: flag(),
    swapped: flag(),
    usedNext: flag(),
    usedShadow: flag(),
    ticks: v.exactOptional(safeInteger()),
    delay: v.exactOptional(object({ ticks: safeInteger(1), turn: v.nullable(oneOf(TURNS)) })),
    dig: v.exactOptional(object({ rows: safeInteger(), hole: integer(0, WIDEST - 1), drawn: safeInteger() })),
  }),
  piece: v.nullable(
    object({
      shape: text(1, 1),
      x: coordinate,
      y: coordinate,
      rotation: integer(0, 3),
      lastMove: oneOf(['other', 'turn', 'kick']),
      lowest: coordinate,
      fall: safeInteger(),
      rest: safeInteger(),
      restarts: safeInteger(),
    }),
  ),
};

export const stateSchema: v.GenericSchema<unknown, Pick<State, 'table' | 'piece'>> = object(stateFields);

export function checkState(state: State): void {
  const well = wellOf(state.config);
  checkTable(well, state);
  checkTime(state);
  if (!isOver(state)) checkPlay(well, state);
  if (state.piece) checkPiece(well, state as Playing);
}

function checkTable(well: Well, { config, table }: State): void {
  const { queue, hold, rows, paint, combo, lines, showNext, dig } = table;
  const isShape = (letter: string) => shapeOf(well, letter) !== undefined;
  invariant([...queue].every(isShape), 'table.queue', 'it holds a letter that is no shape');
  const isDealt = config.queueOnly ? table.drawn === 0 : queue.length >= well.rules.previews;
  invariant(isDealt, 'table.queue', config.queueOnly ? 'more has been dealt' : 'it is shorter than the preview');
  invariant(hold === null || (well.rules.hold && isShape(hold)), 'table.hold', 'that cannot be held');
  invariant(!showNext || well.rules.previews > 0, 'table.showNext', 'these rules have no preview');
  invariant(!table.showShadow || well.rules.shadow !== false, 'table.showShadow', 'these rules have no ghost piece');
  const isDug = dig ? config.dig !== undefined && dig.rows <= config.dig.rows && dig.hole < well.width : !config.dig;
  invariant(isDug, 'table.dig', 'it does not fit the option');
  invariant(combo <= lines, 'table.lines', 'no game has this count');

  invariant(paint.length === rows.length * wordsPerRow(well), 'table.paint', 'it is not as tall as the rows');
  const isMark = (mark: string) => '.#'.includes(mark) || (mark === HIDDEN ? config.hidden : isShape(mark));
  const drawing = rows.map((_, row) => rowText(well, paint, row));
  const isPainted = [...drawing.join('')].every(isMark) && areEqual(paintFromText(well, drawing), paint);
  invariant(isPainted, 'table.paint', 'it holds a cell that is no shape');
  invariant(areEqual(rowsFromText(drawing.reverse()), rows), 'table.rows', 'they are not the cells that are painted');
}

function checkTime({ config, table: { ticks, delay, swapped }, piece }: State): void {
  const { goal, rules } = config;
  const isCounted = ticks === undefined ? !hasGoal(config) : hasGoal(config) && ticks <= (goal?.ticks ?? ticks);
  invariant(isCounted, 'table.ticks', 'it does not fit the goal');
  const longest = piece ? 0 : Math.max(...[rules.entryDelay ?? 0].flat()) + (rules.clearDelay ?? 0);
  invariant(!delay || delay.ticks <= longest, 'table.delay', 'the piece would have entered');
  invariant(!delay || !swapped || rules.hold, 'table.swapped', 'these rules have no hold');
  invariant(
    !delay || rules.buffering !== false || !(delay.turn || swapped),
    'table.delay',
    'these rules buffer nothing',
  );
}

function checkPlay(well: Well, state: State): void {
  const { rows } = state.table;
  invariant(!rows.includes(fullRow(well)), 'table.rows', 'a full row is still there');
  invariant(rows.length <= well.height + well.rules.extraRows, 'table.rows', 'the stack is past the ceiling');
  invariant(!isGoalMet(state), 'table', 'the goal would have ended the game');
  invariant(state.piece !== null || !isOutOfPieces(state), 'table.queue', 'no piece is left to enter');
}

function checkPiece(well: Well, state: Playing): void {
  const { piece } = state;
  const { rows } = state.table;
  const { lockDelay } = well.rules;
  const orientation = shapeOf(well, piece.shape)?.orientations[piece.rotation];
  invariant(orientation !== undefined, 'piece', 'there is no such shape or rotation');
  invariant(fits(well, rows, orientation, piece.x, piece.y), 'piece', 'it is inside a wall or the stack');
  invariant(piece.lowest >= piece.y, 'piece.lowest', 'it is above the piece');
  invariant(piece.fall < (pace(state)?.row ?? 1), 'piece.fall', 'it is more than a row');
  invariant(piece.rest < (lockDelay?.ticks ?? 1), 'piece.rest', 'the piece would have locked');
  invariant(piece.restarts <= (lockDelay?.restarts ?? 0), 'piece.restarts', 'it is past the limit');
}
