import { openSlot } from '../page/storage';

const slot = openSlot('sound', 'the sound setting', (text) => {
  if (text !== 'true' && text !== 'false') throw new Error('expected true or false');
  return text === 'true';
});
let on = slot.read() ?? true;
let context: AudioContext | undefined;

/** One note. `pitch` is a MIDI number, and times are in seconds. */
export interface Note {
  readonly pitch: number;
  readonly length: number;
  readonly delay?: number;
  readonly wave?: OscillatorType;
  readonly volume?: number;
}

/** Whether sound is switched on. */
export function soundIsOn(): boolean {
  return on;
}

/** Switches all sound, and remembers the choice. */
export function setSound(value: boolean): void {
  on = value;
  slot.write(value);
}

/** Plays a note, if sound is on. */
export function play({ pitch, length, delay = 0, wave = 'triangle', volume = 0.12 }: Note): void {
  // Browsers refuse to start audio before the first key or touch.
  if (!on || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  if (context.state === 'suspended') void context.resume();
  const start = context.currentTime + delay;
  const oscillator = new OscillatorNode(context, { type: wave, frequency: 440 * 2 ** ((pitch - 69) / 12) });
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + 0.008);
  envelope.gain.exponentialRampToValueAtTime(0.001, start + length);
  oscillator.connect(envelope).connect(context.destination);
  oscillator.start(start);
  oscillator.stop(start + length);
}
