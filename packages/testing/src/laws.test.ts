import { openStream, recordReplay, seedKey } from '@stepcade/core';
import { assertReplay, laws } from '@stepcade/testing';
import { expect, test } from 'vitest';

/** A sound toy game: guess each secret coin before the clock reaches 5,000. */
const toss = (key, round) => openStream(key, 'coins', round).int(2);
const sound = {
  id: 'coins',
  rulesVersion: 1,
  realTime: true,
  init: (seed, config) => ({
    key: seedKey(seed),
    prize: sound.parseConfig(config).prize,
    coin: toss(seedKey(seed), 0),
    round: 0,
    clock: 0,
    score: 0,
  }),
  step(state, action) {
    if (action.type === 'tick')
      return { ok: true, state: { ...state, clock: Math.min(5000, state.clock + (action.n ?? 1)) }, events: [] };
    if (state.clock === 5000) return { ok: false, state, events: [], reason: 'over' };
    const isRight = action.side === state.coin;
    const round = state.round + 1;
    const score = state.score + (isRight ? state.prize.points : 0);
    return {
      ok: true,
      state: { ...state, round, score, coin: toss(state.key, round) },
      events: [{ type: isRight ? 'right' : 'wrong' }],
    };
  },
  legalActions: (state) =>
    state.clock === 5000 ? [] : [{ type: 'guess', side: 0 }, { type: 'guess', side: 1 }, { type: 'tick' }],
  status: (state) => ({ over: state.clock === 5000, score: state.score }),
  view: ({ round, score }) => ({ round, score }),
  render: ({ round, score }) => `Round ${round}, score ${score}`,
  parseConfig: (config) => ({ prize: { points: config?.prize?.points ?? 1 } }),
  parseAction: (action) => ({ ...action }),
  parseState: (state) => state,
  fingerprint: ({ round, clock, score }) => [round, clock, score],
  visibleEvents: (events) => events,
};

const options = {
  configs: [{ prize: { points: 2 } }],
  disguise: (state) => ({ ...state, coin: 1 - state.coin }),
  events: ['right', 'wrong'],
};
const afterStep = (change) => ({
  step(state, action) {
    const step = sound.step(state, action);
    return step.ok ? { ...step, state: { ...step.state, ...change(step.state, action) } } : step;
  },
});
/** An engine that freezes only the outside of its state, and writes to a list inside it. */
const shallowlyFrozen = (write) => ({
  init: (seed, config) => Object.freeze({ ...sound.init(seed, config), log: [] }),
  step(state, action) {
    const step = sound.step(state, action);
    write(state.log);
    return { ...step, state: Object.freeze(step.state) };
  },
});
let calls = 0;

for (const law of laws(sound, options)) test(`a sound engine passes: ${law.name}`, law.check);

test.each([
  ['deterministic', afterStep(() => ({ luck: Math.random() })), /Math.random/],
  ['deterministic', afterStep(({ round }) => ({ wave: Math.round(Math.sin(round)) })), /Math.sin/],
  ['deterministic', afterStep(() => ({ day: new Date().getDay() })), /new Date\(\)/],
  ['deterministic', afterStep(() => ({ day: Date().slice(0, 3) })), /call Date\(\)/],
  ['deterministic', afterStep(() => ({ day: new Date(0).getDay() })), /Date.getDay/],
  ['deterministic', afterStep(() => ({ late: performance.now() < 0 })), /performance.now/],
  ['deterministic', afterStep(() => ({ long: crypto.randomUUID().length })), /crypto.randomUUID/],
  ['deterministic', afterStep(() => ({ text: new Intl.NumberFormat().format(1) })), /Intl.NumberFormat/],
  ['deterministic', { view: () => ({ year: new Date().getUTCFullYear() }) }, /new Date\(\)/],
  ['deterministic', afterStep(() => ({ time: new Date(2020, 1, 1).getTime() })), /a local time/],
  ['deterministic', afterStep(() => ({ time: Date.parse('2020-01-01T00:00') })), /a local time/],
  ['deterministic', { render: () => `${Math.random()}` }, /Math.random/],
  ['resumable', { parseState: (state) => (Date.now() > 0 ? state : null) }, /Date.now/],
  [
    'deterministic',
    {
      schedule: { next: (_state, sent) => (sent === 0 ? { type: 'dawn' } : 'play') },
      ...afterStep((_state, { type }) => (type === 'dawn' ? { luck: Math.random() } : {})),
    },
    /Math.random/,
  ],
  ['pure', shallowlyFrozen((log) => log.push(1)), /not extensible/],
  ['pure', shallowlyFrozen((log) => Reflect.set(log, log.length, 1)), /changed its arguments/],
  [
    'imagined states fit',
    { imagine: ({ score }) => ({ ...sound.init(0), score }) },
    /told from the real one: .view.round/,
  ],
  [
    'imagined states fit',
    { imagine: (view) => ({ ...sound.init(0), ...view, clock: Number.NaN }) },
    /loads as another|told from/,
  ],
  [
    'imagined states fit',
    { imagine: (view) => ({ ...sound.init(0), ...view, coin: Math.round(Math.random()) }) },
    /Math.random/,
  ],
  ['deterministic', afterStep(() => ({ calls: calls++ })), /second run differs/],
  ['deterministic', { init: (seed) => ({ ...sound.init(seed), kind: typeof seed }) }, /seed as text/],
  [
    'pure',
    { step: (state, action) => ({ ...sound.step(state, action), state: Object.assign(state, { round: 9 }) }) },
    /read only/,
  ],
  ['pure', { init: (seed, config) => ({ ...sound.init(seed), prize: config.prize }) }, /options after init/],
  ['pure', { view: ({ prize }) => ({ prize }) }, /Changing a view/],
  ['plain JSON', afterStep(({ score }) => ({ debt: 0 * -score })), /state.debt is -0/],
  ['plain JSON', afterStep(() => ({ seen: [new Set()] })), /state.seen.0 is a Set/],
  ['plain JSON', afterStep(() => ({ last: undefined })), /undefined/],
  ['resumable', afterStep((state) => ({ first: Object.keys(state)[0] })), /another result/],
  ['resumable', { parseState: (state) => ({ ...state, clock: 0 }) }, /loads as another/],
  ['ticks add up', { realTime: undefined }, /does not declare realTime/],
  ['ticks add up', afterStep(({ score }, { type }) => ({ score: score + (type === 'tick' ? 1 : 0) })), /at once/],
  [
    'legal means accepted',
    {
      step: (state, action) =>
        action.side === 1 ? { ok: false, state, events: [], reason: 'no' } : sound.step(state, action),
    },
    /listed but rejected/,
  ],
  [
    'legal means accepted',
    { legalActions: (state) => sound.legalActions(state).slice(state.round === 3 ? 2 : 0) },
    /none like it is listed/,
  ],
  ['views keep secrets', { view: ({ coin }) => ({ coin }) }, /view.coin/],
  ['views keep secrets', { view: ({ key }) => ({ hint: toss(key, 9) }) }, /view.hint/],
  ['views keep secrets', { legalActions: ({ coin }) => [{ type: 'guess', side: coin }] }, /legalActions/],
  ['replays verify', { fingerprint: () => calls++ }, /does not verify/],
  ['replays verify', { status: () => ({ over: false, score: 2 ** 60 }) }, /score raised/],
  ['every event occurs', { legalActions: () => [{ type: 'tick' }] }, /right, wrong/],
])('"%s" catches broken engine %#', (name, flaw, message) => {
  const { check } = laws({ ...sound, ...flaw }, options).find((law) => law.name === name);
  expect(check).toThrow(message);
});

test('the ninth law is for engines that imagine', () => {
  const namesOf = (engine) => laws(engine).map(({ name }) => name);
  expect(namesOf(sound)).toHaveLength(8);
  expect(namesOf({ ...sound, imagine: () => sound.init(0) })).toHaveLength(9);
});

test.each([
  [{ runs: Number.NaN }, 'runs: expected an integer from 1 up, got NaN'],
  [{ runs: -1 }, 'runs: expected an integer from 1 up, got -1'],
  [{ length: 'long' }, 'length: expected an integer from 0 up, got "long"'],
  [{ runs: 0 }, 'runs: expected an integer from 1 up'],
  [{ disgise() {} }, 'disgise: unknown name'],
  [{ configs: [] }, 'configs: expected a list of at least one'],
  [{ configs: { prize: 2 } }, 'configs: expected a list of at least one'],
])('bad options are rejected by name: %o', (bad, message) => {
  expect(() => laws(sound, bad)).toThrow(`Invalid argument ${message}`);
});

test('a date with a given time may be read in UTC, and all that was trapped is put back', () => {
  const dated = { ...sound, ...afterStep(() => ({ day: new Date(0).getUTCDay() })) };
  const before = [Date, Date.prototype.getDay, Math.random, performance.now, Intl.Collator];
  laws(dated)[0].check();
  expect([Date, Date.prototype.getDay, Math.random, performance.now, Intl.Collator]).toEqual(before);
});

const guesses = Array.from({ length: 8 }, (_, round) => ({ type: 'guess', side: toss(seedKey(1), round) }));
const stored = (checkpointEvery) => JSON.stringify(recordReplay(sound, { seed: 1, actions: guesses, checkpointEvery }));
const changed = { ...sound, ...afterStep(({ round, score }) => ({ score: round === 6 ? 0 : score })) };

test('a stored replay that diverges shows the action, and the board before and after', () => {
  expect(() => assertReplay(sound, stored(1))).not.toThrow();
  expect(() => assertReplay(changed, stored(1))).toThrow(
    /at action 5\..*Round 5, score 5.*Action 5: \{"side".*Round 6, score 0/s,
  );
  expect(() => assertReplay(changed, stored(4))).toThrow(
    /in actions 4 to 7\..*Round 4, score 4.*Action 4.*Action 7.*Round 8/s,
  );
});

test('a stored replay that has become illegal shows the board on which it is', () => {
  const stricter = { ...sound, ...afterStep(({ round }) => (round === 2 ? { clock: 5000 } : {})) };
  expect(() => assertReplay(stricter, stored(100))).toThrow(/against the rules \(over\).*Round 2.*Action 2/s);
  expect(() => assertReplay(sound, '{')).toThrow(/malformed/);
});

test('a score that is declared never to fall must not', () => {
  const falling = {
    ...sound,
    scoreNeverFalls: true,
    status: (state) => ({ ...sound.status(state), score: -JSON.stringify(state).length }),
  };
  const law = laws(falling).find(({ name }) => name === 'the score never falls');
  expect(law.check).toThrow(/lowers a score/);
});
