import { openStream, seedKey } from '@stepcade/core';
import { createClock } from '@stepcade/runtime';
import { describe, expect, test } from 'vitest';

const PHASES = Array.from({ length: 12 }, (_, at) => 1000 + at * 1.43);

/** The ticks of each frame after the first, for timestamps that jitter by 0.3 ms and are then rounded to 1 ms. */
function ticksByFrame(rate, phase, seconds, round = Math.round) {
  const random = openStream(seedKey(`${rate} ${phase}`), 'jitter');
  const timeOf = (frame) => round(phase + (frame * 1000) / rate + (random.int(601) - 300) / 1000);
  const clock = createClock();
  return Array.from({ length: Math.round(rate * seconds) + 1 }, (_, frame) => clock.advance(timeOf(frame))).slice(1);
}

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** The frames from each one that got a tick to the next. */
function gapsIn(ticks) {
  const frames = ticks.flatMap((count, frame) => (count > 0 ? [frame] : []));
  return frames.slice(1).map((frame, at) => frame - frames[at]);
}

describe('with timestamps that are rounded and jitter, at any phase', () => {
  test.each([
    [60, 1],
    [30, 2],
  ])('at %i Hz every frame gets %i', (rate, each) => {
    for (const round of [Math.round, Math.floor]) {
      for (const phase of PHASES) expect(new Set(ticksByFrame(rate, phase, 20, round))).toEqual(new Set([each]));
    }
  });

  test.each([
    [59.94, 2],
    [60.06, 0],
  ])('at %f Hz a frame gets %i only as often as the rates differ', (rate, odd) => {
    for (const phase of PHASES) {
      const others = ticksByFrame(rate, phase, 50).filter((count) => count !== 1);
      expect(new Set(others)).toEqual(new Set([odd]));
      expect(others.length).toBeLessThanOrEqual(4);
    }
  });

  test.each([
    [120, [2]],
    [144, [2, 3]],
  ])('at %i Hz ticks are %j frames apart', (rate, gaps) => {
    for (const phase of PHASES) expect(new Set(gapsIn(ticksByFrame(rate, phase, 10)))).toEqual(new Set(gaps));
  });

  test.each([50, 59.94, 60, 62.5, 119.88, 120, 144, 240])('at %f Hz a minute is right to a tick', (rate) => {
    expect(Math.abs(sum(ticksByFrame(rate, 7.7, 60)) - 3600)).toBeLessThanOrEqual(1);
  });
});

test('frames that fall out of phase after a hitch get one tick each again', () => {
  for (let hitch = 0; hitch < 17; hitch += 0.25) {
    const clock = createClock();
    clock.advance(0);
    const times = Array.from({ length: 300 }, (_, frame) => Math.round(40 + hitch + (frame * 1000) / 60));
    const odd = times.map(clock.advance).filter((count, frame) => frame > 0 && count !== 1);
    expect(odd.length).toBeLessThanOrEqual(1);
  }
});
