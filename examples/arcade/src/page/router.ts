/** Builds what fills the page. Its listeners and loops must end when the signal aborts. */
export type Screen = (signal: AbortSignal) => HTMLElement;

/** After a stall, as when the tab was hidden, time goes on from where it stood. */
const LONGEST_FRAME_MS = 250;

/** Keeps `outlet` showing the screen that the address names. */
export function route(outlet: HTMLElement, screens: ReadonlyMap<string, Screen>, fallback: Screen): void {
  let current = new AbortController();
  const show = () => {
    current.abort();
    current = new AbortController();
    outlet.replaceChildren((screens.get(location.hash.slice(1)) ?? fallback)(current.signal));
    scrollTo(0, 0);
  };
  addEventListener('hashchange', show);
  show();
}

/** Opens a screen. The one that is open starts afresh. */
export function go(screen: string): void {
  if (location.hash.slice(1) === screen) dispatchEvent(new HashChangeEvent('hashchange'));
  else location.hash = screen;
}

/** Calls `frame` before each paint, with the milliseconds since the last, until the signal aborts. */
export function everyFrame(signal: AbortSignal, frame: (elapsed: number) => void): void {
  let last: number | undefined;
  const loop = (now: number) => {
    if (signal.aborted) return;
    frame(Math.min(now - (last ?? now), LONGEST_FRAME_MS));
    last = now;
    requestAnimationFrame(loop);
  };
  requestAnimationFrame(loop);
}
