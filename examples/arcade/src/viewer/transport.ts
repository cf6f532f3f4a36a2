import { TICKS_PER_SECOND } from 'stepcade/core';
import { button, el, input, select } from '../page/elements';

/** The play button, the scrubber and the speed. */
export interface Transport {
  readonly element: HTMLElement;
  /** Stops at the start of a run of that many ticks. */
  load(duration: number): void;
  /** Lets that many milliseconds pass, and returns the tick to show. */
  advance(elapsed: number): number;
}

function clockOf(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Makes a transport, which is hidden until something is loaded. */
export function createTransport(): Transport {
  let duration = 0;
  let position = 0;
  let playing = false;
  const scrubber = input({ type: 'range', min: '0', ariaLabel: 'Position' });
  const speed = Object.assign(select(['0.5×', '1×', '2×', '4×', '16×'], '1×'), { ariaLabel: 'Speed' });
  const clock = el('span', 'clock');
  const toggle = button('Play', () => set(!playing && position >= duration ? 0 : position, !playing), 'primary');
  const element = Object.assign(el('div', 'transport', toggle, scrubber, clock, speed), { hidden: true });

  function set(tick: number, play: boolean): void {
    position = Math.min(tick, duration);
    playing = play && position < duration;
    scrubber.valueAsNumber = Math.floor(position);
    clock.textContent = `${clockOf(position)} / ${clockOf(duration)}`;
    // Replacing a button's text between the press and the release can lose the click.
    const face = playing ? 'Pause' : 'Play';
    if (toggle.textContent !== face) toggle.textContent = face;
  }

  scrubber.oninput = () => set(scrubber.valueAsNumber, false);
  return {
    element,
    load(ticks) {
      duration = ticks;
      scrubber.max = String(ticks);
      element.hidden = false;
      set(0, false);
    },
    advance(elapsed) {
      if (playing) set(position + (elapsed / 1000) * TICKS_PER_SECOND * Number.parseFloat(speed.value), true);
      return Math.floor(position);
    },
  };
}
