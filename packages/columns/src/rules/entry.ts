import { openStream, type Random } from '@stepcade/core';
import type { Header } from '@stepcade/core/kit';
import type { ColumnsEvent } from '../model/events';
import type { Config } from '../model/options';
import { stacksFromRows, tallest } from '../model/stacks';
import { restingY, type State } from '../model/state';

function dealNext(state: State): void {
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

export const isPiece = (blocks: string, length: number): boolean =>
  blocks.length === length && /^([1-9E]+|M+)$/.test(blocks);

export const isMagic = (blocks: string): boolean => blocks[0] === 'M';

/** Each turn takes the bottom block to the top. */
export function rotated(blocks: string, turns: number): string {
  const cut = blocks.length - (turns % blocks.length);
  return blocks.slice(cut) + blocks.slice(0, cut);
}

export function drawPiece(random: Random, { kinds, pieceLength, evilPerMille, magicPerMille }: Config): string {
  const roll = random.int(1000);
  if (roll < magicPerMille) return 'M'.repeat(pieceLength);
  // An evil piece has one regular block, equally likely in each position.
  const onlyRegular = roll < magicPerMille + evilPerMille ? random.int(pieceLength) : null;
  let blocks = '';
  for (let at = 0; at < pieceLength; at++)
    blocks += onlyRegular === null || onlyRegular === at ? 1 + random.int(kinds) : 'E';
  return blocks;
}

export function init({ config, key }: Header<Config>): State {
  const state: State = {
    engine: 'columns',
    format: 1,
    config,
    key,
    drawn: 0,
    queued: 0,
    stacks: stacksFromRows(config.board, config.width),
    piece: null,
    next: '',
    score: 0,
    removed: 0,
  };
  dealNext(state);
  enterNext(state, []);
  return state;
}
