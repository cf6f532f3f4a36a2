import { TICKS_PER_SECOND } from 'stepcade/core';
import { button, el, input, select } from '../page/elements';
import { formatClock } from '../page/format';

/** Where the viewer is in its replays. */
export interface Playhead {
  readonly tick: number;
  /** The time of animations, in milliseconds. It runs at the chosen speed. */
  readonly now: number;
  readonly speed: number;
  /** Whether it was put here, and did not play its way here. */
  readonly hasJumped: boolean;
}

/** The play button, the scrubber and the speed. */
export interface Transport {
  readonly element: HTMLElement;
  /** Goes to the start of a run of that many ticks, and stops. Null hides the transport. */
  load(duration: number | null): void;
  play(): void;
  /** Lets that many milliseconds pass. Ticks stand still while `isHeld` says so of the time. */
  advance(elapsed: number, isHeld: (now: number) => boolean): Playhead;
}

/** Makes a transport, which is hidden until something is loaded. */
export function createTransport(): Transport {
  let duration = 0;
  let position = 0;
  let now = 0;
  let playing = false;
  let hasJumped = false;
  const scrubber = input({ type: 'range', min: '0', ariaLabel: 'Position' });
  const speeds = Object.assign(select(['0.5×', '1×', '2×', '4×', '16×'], '1×'), { ariaLabel: 'Speed' });
  const clock = el('span', 'clock');
  const toggle = button('Play', () => (playing ? set(position, false) : play()), 'primary');
  const element = Object.assign(el('div', 'transport', toggle, scrubber, clock, speeds), { hidden: true });

  function set(tick: number, goesOn: boolean): void {
    position = Math.min(tick, duration);
    playing = goesOn && position < duration;
    scrubber.valueAsNumber = Math.floor(position);
    clock.textContent = `${formatClock(position)} / ${formatClock(duration)}`;
    // Replacing a button's text between the press and the release can lose the click.
    const face = playing ? 'Pause' : 'Play';
    if (toggle.textContent !== face) toggle.textContent = face;
  }

  function jump(tick: number): void {
    hasJumped = true;
    set(tick, false);
  }

  function play(): void {
    if (position >= duration) jump(0);
    set(position, true);
  }

  scrubber.oninput = () => jump(scrubber.valueAsNumber);
  return {
    element,
    play,
    load(ticks) {
      duration = ticks ?? 0;
      scrubber.max = String(duration);
      element.hidden = ticks === null;
      jump(0);
    },
    advance(elapsed, isHeld) {
      const speed = Number.parseFloat(speeds.value);
      now += elapsed * speed;
      if (playing && !hasJumped && !isHeld(now)) set(position + (elapsed * speed * TICKS_PER_SECOND) / 1000, true);
      const playhead = { tick: Math.floor(position), now, speed, hasJumped };
      hasJumped = false;
      return playhead;
    },
  };
}
