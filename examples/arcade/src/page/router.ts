/**
 * Builds what fills the page. Its listeners and loops must end when the signal aborts. `detail` is what follows its name
 * and a slash in the address.
 */
export type Screen = (signal: AbortSignal, detail: string) => HTMLElement;

/** After a stall, as when the tab was hidden, time goes on from where it stood. */
const LONGEST_FRAME_MS = 250;

/** Keeps `outlet` showing the screen that the address names. */
export function route(outlet: HTMLElement, screens: ReadonlyMap<string, Screen>, fallback: Screen): void {
  let current = new AbortController();
  const show = () => {
    current.abort();
    current = new AbortController();
    const [name, ...detail] = location.hash.slice(1).split('/');
    outlet.replaceChildren((screens.get(name) ?? fallback)(current.signal, detail.join('/')));
  };
  addEventListener('hashchange', ({ oldURL, newURL }) => {
    show();
    if (oldURL !== newURL) scrollTo(0, 0);
  });
  show();
}

/** Opens a screen. The one that is open starts afresh. */
export function go(screen: string): void {
  if (location.hash.slice(1) === screen) refresh();
  else location.hash = screen;
}

/** Builds the open screen again. */
export function refresh(): void {
  dispatchEvent(new HashChangeEvent('hashchange'));
}

/** Gives the open screen another address, and leaves it running. */
export function readdress(address: string): void {
  history.replaceState(null, '', `#${address}`);
}

/** Turns a function of the milliseconds since the last frame into one of the time. */
export function byElapsedTime(frame: (elapsed: number) => void): (now: number) => void {
  let last: number | undefined;
  return (now) => {
    frame(Math.min(now - (last ?? now), LONGEST_FRAME_MS));
    last = now;
  };
}

/** Calls `frame` before each paint, with the milliseconds since the last, until the signal aborts. */
export function everyFrame(signal: AbortSignal, frame: (elapsed: number) => void): void {
  const frameAt = byElapsedTime(frame);
  const loop = (now: number) => {
    if (signal.aborted) return;
    frameAt(now);
    requestAnimationFrame(loop);
  };
  requestAnimationFrame(loop);
}
