import { openStream, seedKey } from '@stepcade/core';
import { createSession } from '@stepcade/runtime';

const FRAME = 1000 / 60;

/** A network in made-up time. Each copy of a message takes its own time, so they overtake each other. */
export function createNetwork(seed, { latency = [40, 120], loss = 0, repeats = 0 } = {}) {
  const random = openStream(seedKey(seed), 'network');
  const nodes = [];
  let inFlight = [];
  let now = 0;

  function post(sender, text) {
    sender.sent.push(text);
    for (const to of nodes) {
      if (to === sender || sender.isCutOff || to.isCutOff || random.int(100) < loss) continue;
      for (let copies = random.int(100) < repeats ? 2 : 1; copies > 0; copies--) {
        const at = now + latency[0] + random.int(latency[1] - latency[0] + 1);
        inFlight.push({ at, to, text, from: sender.seat });
      }
    }
  }

  function frame() {
    now += FRAME;
    const arrived = inFlight.filter(({ at }) => at <= now).sort((a, b) => a.at - b.at);
    inFlight = inFlight.filter(({ at }) => at > now);
    for (const { to, text, from } of arrived) {
      const receipt = to.session.receive(text, from);
      if (!receipt.ok) to.refusals.push(receipt);
    }
    for (const { session, speed, presses } of nodes.filter(({ isFrozen }) => !isFrozen)) {
      if (presses.length > 0 && random.int(2) === 0) session.dispatch(random.pick(presses));
      session.frame(now * speed);
    }
  }

  return {
    /**
     * Adds a peer, whose clock runs at `speed`, and who takes one of `presses` in every other frame.
     * Set `isCutOff` or `isFrozen` on it to stop its messages or its frames.
     */
    join(engine, { speed = 1, presses = [], ...options }) {
      const node = { seat: options.player ?? null, speed, presses, sent: [], refusals: [] };
      node.session = createSession(engine, { seed, ...options, send: (text) => post(node, text) });
      node.snapshot = node.session.getSnapshot;
      nodes.push(node);
      return node;
    },
    run(frames) {
      for (let count = 0; count < frames; count++) frame();
    },
    /** Runs until the condition holds, by default that all have finished, and returns the frames that it took. */
    until(holds = () => nodes.every(({ snapshot }) => snapshot().over)) {
      for (let count = 0; count < 20_000; count++) {
        if (holds()) return count;
        frame();
      }
      throw new Error('It never came to that');
    },
  };
}
