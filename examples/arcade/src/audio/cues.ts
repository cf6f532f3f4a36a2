import { play } from './synth';

/** Each sound is a run of MIDI pitches, `step` seconds apart. */
const sounds = {
  move: { pitches: [64], step: 0.02, wave: 'sine' },
  turn: { pitches: [71, 76], step: 0.025, wave: 'sine' },
  land: { pitches: [45, 38], step: 0.04, wave: 'triangle' },
  nibble: { pitches: [86], step: 0.015, wave: 'sine' },
  clear: { pitches: [72, 76, 79, 86], step: 0.05, wave: 'triangle' },
  prize: { pitches: [67, 74, 79, 83, 86, 91], step: 0.05, wave: 'triangle' },
  level: { pitches: [60, 67, 64, 72, 69, 76, 84], step: 0.08, wave: 'triangle' },
  warning: { pitches: [81, 78, 81, 78], step: 0.07, wave: 'sine' },
  setback: { pitches: [57, 52, 53, 45], step: 0.09, wave: 'triangle' },
  over: { pitches: [69, 64, 65, 60, 62, 53, 48], step: 0.15, wave: 'triangle' },
} as const satisfies Record<string, { pitches: readonly number[]; step: number; wave: OscillatorType }>;

/** A sound to play, `delay` seconds from now and `raise` semitones up. */
export interface Cue {
  readonly sound: keyof typeof sounds;
  readonly delay?: number;
  readonly raise?: number;
}

/** The cues of those events whose type alone decides the sound. */
export type CueTable<Event extends { readonly type: string }> = Readonly<Partial<Record<Event['type'], Cue>>>;

/** Plays a cue, if there is one. */
export function playCue(cue: Cue | null): void {
  if (!cue) return;
  const { pitches, step, wave } = sounds[cue.sound];
  pitches.forEach((pitch, index) => {
    play({ pitch: pitch + (cue.raise ?? 0), length: step * 3, delay: (cue.delay ?? 0) + index * step, wave });
  });
}
