import { openStream, type Random } from '@stepcade/core';
import type { Header } from '@stepcade/core/kit';
import type { Config } from '../model/options';
import { HIDDEN, paintFromText } from '../model/paint';
import { rowsFromText } from '../model/stack';
import type { State, Table } from '../model/state';
import { wellOf } from '../model/well';
import { enterNext } from './entry';
import { raiseDig } from './garbage';
import { hasGoal } from './goal';

export function init({ config, key }: Header<Config>): State {
  const well = wellOf(config);
  const board = config.initialHeight > 0 ? startingRows(key, config) : config.board;
  const rows = rowsFromText(board);
  const table: Table = {
    drawn: 0,
    queue: config.queue,
    hold: config.hold,
    rows,
    paint: paintFromText(well, board.slice(board.length - rows.length).reverse()),
    score: 0,
    lines: 0,
    combo: 0,
    backToBack: false,
    showNext: config.showNext,
    showShadow: config.showShadow,
    swapped: false,
    usedNext: false,
    usedShadow: false,
  };
  if (hasGoal(config)) table.ticks = 0;
  const state: State = { engine: 'tetromino', format: 1, config, key, table, piece: null };
  if (config.dig) {
    const random = openStream(key, 'dig');
    table.dig = { rows: config.dig.rows, hole: random.int(config.width), drawn: random.position };
    raiseDig(well, state, config.dig.shown, []);
  }
  enterNext(well, state, []);
  return state;
}

/** A starting row gets 3 to 5 blocks, and keeps one of its cells as a gap. */
export const startingBlocks = (random: Random, cells: number): number => Math.min(3 + random.int(3), cells - 1);

/** Rows are dealt from the floor up, so a greater height only adds rows. */
function startingRows(key: string, { initialHeight, width, hidden }: Config): string[] {
  const random = openStream(key, 'starting rows');
  return Array.from({ length: initialHeight }, () => {
    const blocks = startingBlocks(random, width);
    return random.shuffle([...(hidden ? HIDDEN : '#').repeat(blocks).padEnd(width, '.')]).join('');
  }).reverse();
}
