import { probe } from './probe';

export const coreProbes = [
  probe({
    name: 'openStream',
    runs: 200,
    input: (dice) => ({
      seed: dice.pick([dice.int(256), -dice.int(2 ** 32) - 1, `seed ${dice.int(99)} 🎲`]),
      name: dice.pick(['', 'dice', 'würfel']),
      position: dice.pick([0, dice.int(100), 2 ** 40 + dice.int(100)]),
      bounds: dice.list(20, () => dice.pick([1, 6, 2 ** 31 + 1, 2 ** 32])),
    }),
    call({ core }, { seed, name, position, bounds }) {
      const key = core.seedKey(seed);
      const random = core.openStream(key, name, position);
      return {
        key,
        ints: bounds.map((bound) => random.int(bound)),
        pick: random.pick(bounds),
        shuffle: random.shuffle([...'abcdefgh']),
        position: random.position,
      };
    },
  }),
  probe({
    name: 'serialize and hashState',
    runs: 50,
    input(dice) {
      const keys = dice.shuffle(['b', 'a', 'B', '10', '9', 'é']);
      const value = () => dice.pick([null, true, dice.int(99) / 8, 'a "ü"\n', [1, { z: 1, y: [] }]]);
      return Object.fromEntries(keys.map((key) => [key, value()]));
    },
    call: ({ core }, value) => ({ text: core.serialize(value), hash: core.hashState(value) }),
  }),
  probe({
    name: 'constants',
    runs: 1,
    input: () => null,
    call: ({ core, tetromino, columns, maze, land }) => ({
      limits: core.limits,
      ticksPerSecond: core.TICKS_PER_SECOND,
      weights: [tetromino.bctsWeights, tetromino.dellacherieWeights],
      keyMaps: [tetromino.keyMap, columns.keyMap, maze.keyMap],
      worlds: [land.thistledown, land.lanternIsles],
      // A keeper's files name texts by these keys.
      textKeys: Object.fromEntries(Object.keys(land.wizardTexts).map((key) => [key, true])),
    }),
  }),
];
