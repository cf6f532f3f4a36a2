import { createSession } from '@stepcade/runtime';
import { game as match, versus } from '@stepcade/tetromino/versus';

export const ONLINE_MATCH = { seed: 'gölden', config: { attack: 'jstris' } } as const;

const FRAMES = 24;
const FRAME_MS = 100;

/** Every message of two players and a late spectator, whose messages each take one frame to arrive. */
export function session() {
  const sent: { from: string | null; message: unknown }[] = [];
  let inFlight: { from: string | null; text: string }[] = [];

  function join(player?: string) {
    const from = player ?? null;
    const send = (text: string) => {
      inFlight.push({ from, text });
      // A session draws its own id at random.
      sent.push({ from, message: JSON.parse(text, (name, value) => (name === 'life' ? undefined : value)) });
    };
    const seat = player ? { player, pilot: { bot: match.bots.bcts, pace: 15 } } : {};
    return { from, session: createSession(versus, { ...ONLINE_MATCH, ...seat, send }) };
  }

  const peers = [join('1'), join('2')];
  for (let frame = 0; frame < FRAMES; frame++) {
    if (frame === FRAMES / 2) peers.push(join());
    const arrived = inFlight;
    inFlight = [];
    for (const peer of peers) {
      for (const { from, text } of arrived) if (from !== peer.from) peer.session.receive(text, from);
      peer.session.frame(frame * FRAME_MS);
    }
  }
  return sent;
}
