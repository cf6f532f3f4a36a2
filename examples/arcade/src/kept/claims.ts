// One tab at a time owns a game, through the Web Locks API. Only its owner changes or removes it.

/** A page that is being reloaded takes a moment to let go. */
const PATIENCE_MS = 200;

/** Owns a game while `use` runs. Resolves to false if another tab has it. */
export async function whileOwning(name: string, use: () => unknown): Promise<boolean> {
  const attempt = async (isGranted: unknown) => {
    if (isGranted) await use();
    return Boolean(isGranted);
  };
  // A page on plain HTTP has no locks.
  if (!navigator.locks) return attempt(true);
  const tryNow = () => navigator.locks.request(`stepcade.${name}`, { ifAvailable: true }, attempt);
  if (await tryNow()) return true;
  await new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  return tryNow();
}

interface Claim {
  /** Of the screen that wants the game. One that is built again takes the claim over, so the lock is never let go. */
  signal: AbortSignal;
  isOwner: boolean;
}

const claims = new Map<string, Claim>();

async function hold(name: string, claimed: Claim): Promise<void> {
  claims.set(name, claimed);
  await whileOwning(name, async () => {
    claimed.isOwner = true;
    while (!claimed.signal.aborted) await new Promise((resolve) => claimed.signal.addEventListener('abort', resolve));
  });
  claims.delete(name);
}

/** Asks to own a game until the signal aborts, and returns a function that tells whether this tab does. */
export function claim(name: string, signal: AbortSignal): () => boolean {
  const claimed = claims.get(name) ?? { signal, isOwner: false };
  claimed.signal = signal;
  if (!claims.has(name)) void hold(name, claimed);
  return () => claimed.isOwner;
}
