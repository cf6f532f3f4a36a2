import { createClient, createRoom } from '@stepcade/runtime';
import { pig } from '../pig';

/** Every message of a room with one client, whose last turns the clock plays, and a bot. */
export function room() {
  const messages: { readonly to: string; readonly message: unknown }[] = [];
  const inFlight: string[] = [];
  const table = createRoom(pig, {
    seed: 'gölden',
    config: { target: 12 },
    bots: { south: () => (_view, legal, random) => random.pick(legal) },
    turnMs: 1000,
  });
  const client = createClient({ send: (text) => inFlight.push(text) });
  const link = table.connect('north', (text) => {
    messages.push({ to: 'client', message: JSON.parse(text) });
    client.receive(text);
  });
  for (let frame = 0; !table.over; frame++) {
    const [action] = client.getSnapshot()?.legal ?? [];
    if (action && frame < 4) client.dispatch(action);
    for (const text of inFlight.splice(0)) {
      messages.push({ to: 'room', message: JSON.parse(text) });
      link.receive(text);
    }
    table.frame(500 * frame);
  }
  return messages;
}
