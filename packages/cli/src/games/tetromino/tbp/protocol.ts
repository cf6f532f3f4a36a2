// The host's side of the Tetris Bot Protocol: https://github.com/tetris-bot-protocol/tbp-spec
import { Resignation } from '@stepcade/arena/internal';
import { describe, Forfeit } from '@stepcade/core/internal';
import type { Place, TetrominoAction, TetrominoView } from '@stepcade/tetromino';
import { failCommand } from '../../../failure';
import type { Channel, Conversation, Protocol } from '../../../protocol';
import { isMove, isPiece, LETTERS, placeFor } from './moves';
import {
  COLUMNS,
  newPieces,
  type Position,
  positionAfter,
  positionOf,
  ROWS,
  randomizerOf,
  startMessage,
} from './position';

/** A bot that has only just started may have nothing to suggest, so it is asked again for a while. */
const RETRIES = 20;
const RETRY_MS = 50;

/** The protocol for games that begin as this view does. It refuses those that the protocol cannot tell of. */
export function tbpFor({ width, height, rules }: TetrominoView): Protocol {
  if (width !== COLUMNS || height > ROWS) {
    failCommand(`A tbp: bot needs a well ${COLUMNS} wide and at most ${ROWS} high, and this is ${width} by ${height}`);
  }
  if (rules.shapes.length !== LETTERS.length || !rules.shapes.every(isPiece)) {
    failCommand('A tbp: bot plays only with the seven usual shapes');
  }
  return (channel, { thinkMs }) => converse(channel, thinkMs);
}

function converse(channel: Channel, thinkMs: number): Conversation {
  let isReady = false;
  /** What the bot takes the position to be, while it is thinking about one. */
  let known: Position | null = null;

  /** Messages of other types are passed over. */
  async function receive(type: string): Promise<Record<string, unknown>> {
    for (;;) {
      const message = Object(await channel.receive());
      if (message.type === type) return message;
      if (message.type === 'error') throw new Forfeit(`The bot refused to play: ${describe(message.reason)}`);
    }
  }

  async function greet(view: TetrominoView): Promise<void> {
    await receive('info');
    channel.send({ type: 'rules', randomizer: randomizerOf(view) });
    await receive('ready');
    isReady = true;
  }

  function stop(): void {
    if (known) channel.send({ type: 'stop' });
    known = null;
  }

  /** There is no message for garbage, nor for a piece that locked by itself, so the bot starts again after either. */
  function bringUpToDate(view: TetrominoView): void {
    const pieces = known && newPieces(known, positionOf(view));
    for (const piece of pieces ?? []) channel.send({ type: 'new_piece', piece });
    if (pieces) return;
    stop();
    channel.send(startMessage(view));
    known = positionOf(view);
  }

  async function suggestions(): Promise<unknown[]> {
    for (let tries = 0; tries < RETRIES; tries++) {
      await channel.pause(tries === 0 ? thinkMs : RETRY_MS);
      channel.send({ type: 'suggest' });
      const { moves } = await receive('suggestion');
      if (Array.isArray(moves) && moves.length > 0) return moves;
    }
    throw new Resignation('The bot suggested no move');
  }

  async function choose(view: TetrominoView, legal: readonly TetrominoAction[]): Promise<TetrominoAction> {
    if (!view.piece) return { type: 'tick' };
    if (!isReady) await greet(view);
    bringUpToDate(view);
    const places = legal.filter((action): action is Place => action.type === 'place');
    for (const move of (await suggestions()).filter(isMove)) {
      const place = placeFor(view, places, move);
      if (!place) continue;
      channel.send({ type: 'play', move });
      known = positionAfter(view, move);
      return place;
    }
    const hint = view.rules.hold ? '' : ', and these rules have no hold';
    throw new Forfeit(`The bot suggested no move that can be played${hint}`);
  }

  return {
    start() {},
    choose: (view, legal) => choose(view as TetrominoView, legal as TetrominoAction[]),
    end: stop,
    quit: () => channel.send({ type: 'quit' }),
  };
}
