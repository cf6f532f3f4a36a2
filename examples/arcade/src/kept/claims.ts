// One tab at a time owns a game, through the Web Locks API. Only its owner changes or removes it.

/** A page that is being reloaded takes a moment to let go. */
const PATIENCE_MS = 500;

/** Waits briefly for a game, and owns it while `use` runs. Resolves to false if another tab has it. */
export async function whileOwning(name: string, use: () => unknown): Promise<boolean> {
  // A page on plain HTTP has no locks.
  if (!navigator.locks) {
    await use();
    return true;
  }
  try {
    await navigator.locks.request(`stepcade.${name}`, { signal: AbortSignal.timeout(PATIENCE_MS) }, async () => use());
    return true;
  } catch (error) {
    if (error instanceof DOMException && error.name === 'TimeoutError') return false;
    throw error;
  }
}

/** Asks to own a game until the signal aborts, and returns a function that tells whether this tab does. */
export function claim(name: string, signal: AbortSignal): () => boolean {
  let isOwner = false;
  const left = new Promise((resolve) => signal.addEventListener('abort', resolve));
  void whileOwning(name, () => {
    isOwner = true;
    return signal.aborted || left;
  });
  return () => isOwner;
}
