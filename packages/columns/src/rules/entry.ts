import { openStream } from '@stepcade/core';
import type { ColumnsEvent } from '../model/events';
import { tallest } from '../model/stacks';
import { restingY, type State } from '../model/state';
import { drawPiece } from './pieces';

export function dealNext(state: State): void {
  if (state.queued < state.config.queue.length) {
    state.next = state.config.queue[state.queued++];
    return;
  }
  const random = openStream(state.key, 'pieces', state.drawn);
  state.next = drawPiece(random, state.config);
  state.drawn = random.position;
}

export function enterNext(state: State, events: ColumnsEvent[]): void {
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
