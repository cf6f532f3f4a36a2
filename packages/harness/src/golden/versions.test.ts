// A rules version 2 of each game, made up for these tests, must open all that version 1 stored.
import { createScoreTable, parseScoreTable, playGame, submitScore } from '@stepcade/arena';
import { columns } from '@stepcade/columns';
import { deserialize, engineFor, openReplay, recordReplay, serialize, verifyReplay } from '@stepcade/core';
import { openTimeline } from '@stepcade/runtime';
import { assertReplay, laws } from '@stepcade/testing';
import { describe, expect, test } from 'vitest';
import { goldenFiles, readGolden } from './files';

/** It has one more option, scores `bonus` more, and keeps the first version's state inside its own. */
function secondVersionOf(first) {
  const parseConfig = ({ bonus = 1000, ...others } = {}) => ({ ...first.parseConfig(others), bonus });
  const inside = ({ inner }) => inner ?? expect.fail('Version 2 was given a state of version 1');
  return {
    ...first,
    rulesVersion: 2,
    earlier: [first],
    imagine: undefined,
    schedule: undefined,
    cost: undefined,
    parseConfig,
    init(seed, options) {
      const { bonus, ...others } = parseConfig(options);
      return { rulesVersion: 2, bonus, inner: first.init(seed, others) };
    },
    step(state, action) {
      const step = first.step(inside(state), action);
      return { ...step, state: step.state === state.inner ? state : { ...state, inner: step.state } };
    },
    status(state, player) {
      const { over, score } = first.status(inside(state), player);
      return { over, score: score + state.bonus };
    },
    legalActions: (state, player) => first.legalActions(inside(state), player),
    view: (state, player) => first.view(inside(state), player),
    fingerprint: (state) => [state.bonus, first.fingerprint(inside(state))],
    parseState: (saved) => ({ ...saved, inner: first.parseState(inside(saved)) }),
  };
}

describe.each(goldenFiles('replay'))('%s', (_name, first, text) => {
  const second = secondVersionOf(first);
  const { state, score, replay } = verifyReplay(first, text);

  test('verifies, seeks and plays back by its own rules', () => {
    assertReplay(second, text, { seed: replay.seed, config: replay.config });
    expect(engineFor(second, text)).toBe(first);
    expect(verifyReplay(second, text).score).toBe(score);
    expect(openReplay(second, text).seek(replay.actions.length)).toEqual(state);
    const { duration, stateAt } = openTimeline(second, text);
    for (const tick of [duration >> 1, duration])
      expect(stateAt(tick)).toEqual(openTimeline(first, text).stateAt(tick));
  });

  test.runIf(first.scoreNeverFalls)('enters only a tournament of its own rules', () => {
    const game = { entrant: { name: 'ann', replays: [text] }, seed: replay.seed, config: replay.config };
    expect(playGame(second, game).result.reason).toMatch(/has rules version 1/);
    expect(playGame(first, game).result.score).toBe(score);
  });
});

test.each(goldenFiles('save'))('%s loads, and is played by the first version', (_name, first, text) => {
  const second = secondVersionOf(first);
  expect(deserialize(second, text)).toEqual(deserialize(first, text));
  expect(engineFor(second, deserialize(second, text))).toBe(first);
});

describe('a score table', () => {
  const second = secondVersionOf(columns);
  const old = readGolden('columns.rules-1.replay.json');
  const { config } = JSON.parse(old);
  const recent = recordReplay(second, { seed: 1, config, actions: [{ type: 'drop' }] });
  const versionsIn = (table) =>
    parseScoreTable(second, serialize(table)).entries.map(({ rulesVersion }) => rulesVersion);

  test('of version 1 takes an entry of version 2', () => {
    const text = readGolden('columns.rules-1.scores-1.json');
    const { table } = submitScore(second, parseScoreTable(second, text), { name: 'BO', replay: recent });
    expect(versionsIn(table).sort()).toEqual([1, 2]);
  });

  test('takes only the version that it was made under', () => {
    const enter = (maker, replay) =>
      submitScore(second, createScoreTable(maker, { name: 'New', seed: null, config }), { name: 'ANN', replay });
    expect(enter(second, old).reason).toBe('wrong-setup');
    expect(enter(columns, recent).reason).toBe('wrong-setup');
    expect(enter(columns, old).rank).toBe(1);
    expect(enter(second, recent).rank).toBe(1);
  });
});

test('a version that the engine lacks is unsupported', () => {
  const second = secondVersionOf(columns);
  const replay = recordReplay(second, { seed: 1, actions: [] });
  expect(verifyReplay(columns, replay)).toMatchObject({
    reason: 'unsupported',
    message: /version 2, but the engine has 1$/,
  });
  expect(() => engineFor(second, { rulesVersion: 3 })).toRefuse('unsupported', 'rulesVersion', /has 2, 1$/);
});

test('the laws catch a later version whose states do not name it', () => {
  const check = (engine) => laws(engine, { runs: 2 }).find(({ name }) => name === 'resumable').check;
  expect(check(secondVersionOf(columns))).not.toThrow();
  expect(check({ ...columns, rulesVersion: 2, earlier: [columns] })).toThrow(/does not name its rulesVersion/);
});
