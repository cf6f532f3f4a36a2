import { openStream, seedKey } from 'stepcade/core';
import { play } from './synth';

/** No two notes of a pentatonic scale clash, so any walk over it sounds like a tune. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16];
const BASS = [0, -3, -8, -5];
const BAR = 8;
/** Notes are handed to the audio clock this early, so that an uneven frame rate cannot be heard. */
const LEAD_MS = 80;

interface Tune {
  readonly level: number;
  readonly root: number;
  readonly beatMs: number;
  /** Semitones above the root, or null for a rest. */
  readonly melody: readonly (number | null)[];
}

/** Four bars, as A B A C. The same game and level always give the same tune. */
function compose(game: string, level: number): Tune {
  const dice = openStream(seedKey(`${game} ${level}`), 'tune');
  const bar = () => {
    let degree = dice.int(SCALE.length);
    return Array.from({ length: BAR }, (_, beat) => {
      degree = Math.min(SCALE.length - 1, Math.max(0, degree + dice.pick([-2, -1, -1, 1, 1, 2])));
      return beat % 2 === 1 && dice.int(3) === 0 ? null : SCALE[degree];
    });
  };
  const theme = bar();
  const melody = [...theme, ...bar(), ...theme, ...bar()];
  return { level, root: 60 + dice.int(7), beatMs: Math.max(140, 260 - 8 * level), melody };
}

/** Returns a function that plays the level's tune for as long as it is called each frame. */
export function createTunePlayer(game: string): (level: number, elapsed: number) => void {
  let tune: Tune | undefined;
  let beat = 0;
  let wait = 0;
  return (level, elapsed) => {
    if (tune?.level !== level) {
      tune = compose(game, level);
      beat = 0;
    }
    wait -= elapsed;
    if (wait > LEAD_MS) return;
    wait = Math.max(0, wait);
    const delay = wait / 1000;
    const note = tune.melody[beat];
    if (note !== null) play({ pitch: tune.root + note, length: 0.3, delay, volume: 0.04 });
    if (beat % 4 === 0) {
      play({ pitch: tune.root - 12 + BASS[Math.floor(beat / BAR)], length: 0.7, delay, wave: 'sine', volume: 0.07 });
    }
    beat = (beat + 1) % tune.melody.length;
    wait += tune.beatMs;
  };
}
