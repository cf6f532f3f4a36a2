/** Calls `onQuiet` once the page has gone that long without any of these events, unless the signal aborts first. */
export function afterQuiet(ms: number, types: readonly string[], signal: AbortSignal, onQuiet: () => void): void {
  const listening = new AbortController();
  let timer = 0;
  const stop = () => {
    clearTimeout(timer);
    listening.abort();
  };
  const restart = () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      stop();
      onQuiet();
    }, ms);
  };
  for (const type of types) addEventListener(type, restart, { signal: listening.signal, capture: true });
  signal.addEventListener('abort', stop);
  restart();
}
