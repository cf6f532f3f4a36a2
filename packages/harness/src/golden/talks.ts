// What the command says to bots that are programs. Those are written against it, in any language.
import { tetromino } from '@stepcade/tetromino';
import { execProtocol } from '../../../cli/src/bots/protocols';
import { tbpFor } from '../../../cli/src/games/tetromino/tbp/protocol';
import type { Channel, Protocol } from '../../../cli/src/protocol';

const OPENING = { game: 'tetromino', seat: undefined, key: '5eed'.repeat(16) };

const start = tetromino.init('golden', { preset: 'guideline', queue: 'IO' });

const flat = (type: string, x: number) => ({ location: { type, orientation: 'north', x, y: 0 }, spin: 'none' });

/** The protocols, each with what a program that plays two pieces writes. */
export const PROGRAMS = {
  exec: { protocol: execProtocol, writes: [0, { type: 'hardDrop' }] },
  tbp: {
    protocol: tbpFor(tetromino.view(start)),
    writes: [
      { type: 'info', name: 'Golden', version: '1', author: 'Stepcade', features: [] },
      { type: 'ready' },
      { type: 'suggestion', moves: [flat('I', 1)] },
      { type: 'suggestion', moves: [flat('O', 8)] },
    ],
  },
};

/** Plays two pieces with a program. Returns each message to it and from it, and each action that came of them. */
export async function talk(protocol: Protocol, receive: () => Promise<unknown>): Promise<object[]> {
  const lines: object[] = [];
  const channel: Channel = {
    send: (sent) => lines.push({ sent }),
    async receive() {
      const received = await receive();
      lines.push({ received });
      return received;
    },
    hasUnread: () => false,
    async pause() {},
  };
  const conversation = protocol(channel, { thinkMs: 0 });
  conversation.start(OPENING);
  let state = start;
  for (let piece = 0; piece < 2; piece++) {
    const played = await conversation.choose(tetromino.view(state), tetromino.legalActions(state));
    lines.push({ played });
    state = tetromino.step(state, tetromino.parseAction(played)).state;
  }
  conversation.end({ score: tetromino.status(state).score });
  conversation.quit?.();
  return lines;
}

/** The talks with the programs above, by the name of their golden file. */
export const TALKS = Object.fromEntries(
  Object.entries(PROGRAMS).map(([name, { protocol, writes }]) => {
    function play() {
      const unread: unknown[] = [...writes];
      return talk(protocol, async () => unread.shift());
    }
    return [name, play];
  }),
);
