import { keyMapFor, type Seat, type versus } from 'stepcade/tetromino/versus';
import { anyGameNumber, type CabinetOf } from '../stage/cabinet';
import { versusCabinet } from './cabinet';

const KEYS: Readonly<Record<Seat, Readonly<Record<string, string>>>> = {
  1: { left: 'a', right: 'd', down: 's', rotate: 'w', rotateBack: 'q', drop: 'space', hold: 'e' },
  2: {
    left: 'arrowleft',
    right: 'arrowright',
    down: 'arrowdown',
    rotate: 'arrowup',
    rotateBack: '.',
    drop: 'enter',
    hold: '/',
  },
};

/** The controls of both seats, in one key map: `left1`, `left2` and so on. */
const bindings = (['1', '2'] as const).flatMap((seat) =>
  Object.entries(KEYS[seat]).map(([control, key]) => ({
    name: control + seat,
    binding: { ...keyMapFor(seat)[control], keys: [key] },
    label: `P${seat} ${versusCabinet.controls[control].label}`,
  })),
);

/** A match between two people on one keyboard. */
export const pairCabinet: CabinetOf<typeof versus> = {
  ...versusCabinet,
  id: 'pair',
  title: 'Two players',
  keyMap: Object.fromEntries(bindings.map(({ name, binding }) => [name, binding])),
  keysFrom: undefined,
  controls: Object.fromEntries(bindings.map(({ name, label }) => [name, { label }])),
  gestures: {},
  setup: () => ({ seed: anyGameNumber(), config: {} }),
  against: undefined,
};
