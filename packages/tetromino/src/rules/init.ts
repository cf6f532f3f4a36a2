import { openStream, type Seed, seedKey } from '@stepcade/core';
import { type Config, parseConfig } from '../model/options';
import { HIDDEN, paintFromText } from '../model/paint';
import { rowsFromText } from '../model/stack';
import { ID, type State, type Table } from '../model/state';
import { wellOf } from '../model/well';
import { enterNext } from './entry';

export function init(seed: Seed, options?: unknown): State {
  const key = seedKey(seed);
  const config = parseConfig(options);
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
  const state: State = { engine: ID, format: 1, config, key, table, piece: null };
  enterNext(well, state, []);
  return state;
}

/** Each row gets 3 to 5 blocks and keeps a gap. Rows are dealt from the floor up, so a greater height only adds rows. */
function startingRows(key: string, { initialHeight, width, hidden }: Config): string[] {
  const random = openStream(key, 'starting rows');
  return Array.from({ length: initialHeight }, () => {
    const blocks = Math.min(3 + random.int(3), width - 1);
    return random.shuffle([...(hidden ? HIDDEN : '#').repeat(blocks).padEnd(width, '.')]).join('');
  }).reverse();
}
