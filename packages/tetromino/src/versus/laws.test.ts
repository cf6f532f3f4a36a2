import { openStream, seedKey } from '@stepcade/core';
import { runs } from '@stepcade/harness';
import { laws, playthroughs } from '@stepcade/testing';
import { srsPlus } from '@stepcade/tetromino';
import { game, versus } from '@stepcade/tetromino/versus';
import fc from 'fast-check';
import { expect, test } from 'vitest';

/** Every clear attacks, so that short games have garbage. */
const HARSH = {
  clears: [0, 2, 3],
  spins: [4],
  miniSpins: [3],
  backToBack: 1,
  combos: [0, 1],
  perfectClear: 5,
  perfectClearAdds: true,
};

const options = {
  configs: [
    {},
    { well: { width: 6, height: 12 }, attack: HARSH, garbageDelay: 3, garbageCap: 2 },
    { well: { width: 5, level: 19, showNext: false }, attack: HARSH, messiness: 0.5, marginTime: 50 },
    { well: { width: 6, queue: 'IOIOIOTTSZLJI', hold: 'T', board: ['#....#'] }, attack: 'jstris', maxTicks: 500 },
    { well: { preset: 'egaint', width: 6, initialHeight: 3 }, attack: HARSH, garbageDelay: 0 },
    { well: { width: 6, rules: { kicks: srsPlus, entryDelay: 15, clearDelay: 10 } }, attack: HARSH },
    { well: { preset: 'nes', width: 6 }, attack: HARSH },
    { well: { width: 5, dig: { rows: 4, shown: 2 }, rules: { scoring: { timesLevel: false } } }, attack: HARSH },
    { well: { width: 4, queue: 'OIOTLJ', queueOnly: true, goal: { perfect: true } } },
  ],
  players: ['1', '2'],
  bots: [game.bots.bcts],
  extraActions: (_state, random) => [{ type: 'tick', n: 1 + random.int(30) }],
};

/** Changes the holes to come, and the order of the last whole bag in each queue. */
function disguise(state, _player, random) {
  const disguised = ({ table, waiting, ...side }) => {
    const seen = table.queue.slice(0, -7);
    const isUnseen = seen.length >= state.config.well.rules.previews;
    const queue = isUnseen ? seen + random.shuffle([...table.queue.slice(-7)]).join('') : table.queue;
    const moved = waiting.map((garbage) => ({ ...garbage, hole: random.int(4) }));
    return { ...side, table: { ...table, queue }, waiting: moved, holesDrawn: random.int(99) };
  };
  return { ...state, sides: { 1: disguised(state.sides[1]), 2: disguised(state.sides[2]) } };
}

const events = ['well', 'attacked', 'cancelled', 'arrived', 'rose', 'gameOver'];
for (const law of laws(versus, { ...options, disguise, runs: runs(3, 12) })) test(law.name, law.check);
test('every event occurs', laws(versus, { ...options, events, runs: 12 }).at(-1).check);

const forAllGames = (check) =>
  fc.assert(fc.property(playthroughs(versus, options), check), { numRuns: runs(15, 30), seed: 1 });

const playAll = (start, actions) => actions.reduce((state, action) => versus.step(state, action).state, start);

test('the order of the two seats within a tick does not change the state', () => {
  forAllGames(({ seed, config, actions }) => {
    let state = versus.init(seed, config);
    let inputs = [];
    for (const action of [...actions, { type: 'tick' }]) {
      if (action.type === 'input') {
        inputs.push(action);
        continue;
      }
      const [first, second] = ['1', '2'].map((seat) => inputs.filter(({ player }) => player === seat));
      const mixed = playAll(state, inputs);
      expect(playAll(state, [...first, ...second])).toEqual(mixed);
      expect(playAll(state, [...second, ...first])).toEqual(mixed);
      state = versus.step(mixed, action).state;
      inputs = [];
    }
  });
});

test('every row that is sent is on its way, waiting, cancelled or risen', () => {
  const sum = (rows) => rows.reduce((total, more) => total + more, 0);
  forAllGames(({ seed, config, actions }) => {
    let state = versus.init(seed, config);
    const gone = { 1: 0, 2: 0 };
    for (const action of actions) {
      const step = versus.step(state, action);
      state = step.state;
      for (const { type, player, rows } of step.events) {
        if (type === 'cancelled' || type === 'rose') gone[player] += rows;
      }
    }
    const { sides } = versus.view(state);
    for (const [sender, receiver] of ['12', '21']) {
      const waiting = sum(sides[receiver].waiting.map(({ rows }) => rows));
      expect(sum(sides[sender].sending) + waiting + gone[receiver]).toBe(sides[sender].sent);
    }
  });
});

test('in an imagined match, too, both seats get the same pieces', () => {
  const configs = [{}, { well: { showNext: false } }, { well: { preset: 'egaint' } }];
  const check = ({ seed, config, actions }) => {
    const view = versus.view(playAll(versus.init(seed, config), actions));
    fc.pre(!view.sides[1].well.over && !view.sides[2].well.over);
    const { sides } = versus.imagine(view, openStream(seedKey(seed), 'imagine'));
    const [shorter, longer] = [sides[1], sides[2]].sort((a, b) => a.table.queue.length - b.table.queue.length);
    const dealt = ({ pieces, table }) => pieces + (table.hold === null ? 0 : 1);
    expect(longer.table.queue.slice(dealt(shorter) - dealt(longer))).toBe(shorter.table.queue);
    expect(longer.table.drawn).toBe(shorter.table.drawn);
  };
  fc.assert(fc.property(playthroughs(versus, { ...options, configs, length: 40 }), check), {
    numRuns: runs(25, 60),
    seed: 1,
  });
});
