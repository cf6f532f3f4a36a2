// A piece's life from its entry to its landing.
import { openStream, type Seed, seedKey } from '@stepcade/core';
import type { ColumnsEvent } from '../model/events';
import { parseConfig } from '../model/options';
import { gridOf, stacksFromRows, stacksOf, tallest } from '../model/stacks';
import { copyState, ID, levelOf, type Playing, restingY, type State } from '../model/state';
import { landOnGrid, matchRules } from './clearing';
import { drawPiece } from './pieces';
import { wavePoints } from './scoring';

export function init(seed: Seed, options?: unknown): State {
  const key = seedKey(seed);
  const config = parseConfig(options);
  const stacks = stacksFromRows(config.board, config.width);
  const state = copyState<State>({
    engine: ID,
    format: 1,
    config,
    key,
    drawn: 0,
    queued: 0,
    stacks,
    piece: null,
    next: '',
    score: 0,
    removed: 0,
  });
  dealNext(state);
  enterNext(state, []);
  return state;
}

function dealNext(state: State): void {
  if (state.queued < state.config.queue.length) {
    state.next = state.config.queue[state.queued++];
    return;
  }
  const random = openStream(state.key, 'pieces', state.drawn);
  state.next = drawPiece(random, state.config);
  state.drawn = random.position;
}

function enterNext(state: State, events: ColumnsEvent[]): void {
  const { entryColumn, height } = state.config;
  const isToppedOut = tallest(state.stacks) > height;
  if (isToppedOut || restingY(state, entryColumn) < 0) {
    state.piece = null;
    events.push({ type: 'gameOver', cause: isToppedOut ? 'top-out' : 'entry-blocked' });
    return;
  }
  state.piece = { blocks: state.next, x: entryColumn, y: 0, fall: 0, dropping: false };
  events.push({ type: 'entered', blocks: state.next });
  dealNext(state);
}

/** Lands the piece at the foot of its column, resolves the whole cascade, and brings in the next. */
export function land(state: Playing, events: ColumnsEvent[]): void {
  const { config, stacks } = state;
  const { blocks, x } = state.piece;
  const y = restingY(state, x);
  const level = levelOf(state);
  events.push({ type: 'locked', blocks, x, y });

  const grid = gridOf(stacks, config.height, tallest(stacks) + blocks.length);
  landOnGrid(grid, matchRules(config.minimum, true), blocks, x, y).forEach(
    ({ cleared, matches, falls = [] }, chain) => {
      const points = wavePoints(config.scoring, cleared.length, chain);
      events.push({ type: 'cleared', chain, magic: matches.length === 0, points, cleared, matches, falls });
      state.score += points;
      state.removed += cleared.length;
    },
  );
  state.stacks = stacksOf(grid);
  if (levelOf(state) > level) events.push({ type: 'levelUp', level: levelOf(state) });
  enterNext(state, events);
}
