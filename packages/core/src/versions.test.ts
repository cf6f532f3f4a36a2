import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { engineFor, recordReplay, verifyReplay } from '.';
import { defineEngine } from './kit';
import { counter } from './kit/counter.fixture';
import { configIn, newestConfig, versionsOf } from './versions';

const optionsWith = (name) => v.strictObject({ goal: v.optional(v.number(), 5), [name]: v.optional(v.number(), 0) });

const first = defineEngine({ ...counter, options: optionsWith('old') });
const second = defineEngine({ ...counter, options: optionsWith('recent'), rulesVersion: 2 });
const third = defineEngine({ ...counter, options: optionsWith('recent'), rulesVersion: 3, earlier: [first, second] });

test('versions are listed newest first, however they were given', () => {
  expect(versionsOf(third)).toEqual([third, second, first]);
});

test('a document may be text', () => {
  expect(engineFor(third, '{"rulesVersion":2}')).toBe(second);
});

test.each([[{}], [null]])('%j names no version, and so is of the oldest', (document) => {
  expect(engineFor(third, document)).toBe(first);
});

test('a version that the engine lacks is refused with those that it has', () => {
  expect(() => engineFor(third, { rulesVersion: 4 })).toRefuse('unsupported', 'rulesVersion', /has 3, 2, 1$/);
});

test('a replay of such a version is unsupported, whatever its layout', () => {
  expect(verifyReplay(third, { rulesVersion: 4 }).reason).toBe('unsupported');
});

test('a save of a later version loads', () => {
  expect(second.parseState(second.init(1))).toEqual(second.init(1));
});

test('an engine with earlier versions has no seats unless it declares them', () => {
  expect(third).not.toHaveProperty('seats');
});

describe('options', () => {
  test('are read by the newest version that knows them', () => {
    expect(newestConfig(third, {})).toEqual({ goal: 5, recent: 0 });
    expect(newestConfig(third, { old: 1 })).toEqual({ goal: 5, old: 1 });
  });

  test("that no version knows are the newest's to refuse", () => {
    expect(() => newestConfig(third, { odd: 1 })).toRefuse('invalid-option', 'odd');
  });

  test('do not hide a bug in an engine', () => {
    expect(() => configIn({ parseConfig: () => null.goal }, {})).toThrow(TypeError);
  });
});

describe('demanded options', () => {
  const replay = recordReplay(first, { seed: 1, config: { old: 1 }, actions: [] });

  test('are compared by the version that played', () => {
    expect(verifyReplay(third, replay, { config: { old: 1 } }).ok).toBe(true);
  });

  test("are not met if no version knows both them and the replay's", () => {
    expect(verifyReplay(third, replay, { config: { recent: 1 } }).message).toMatch(/of another rules version$/);
  });

  test("that no version knows are the caller's fault, and not the replay's", () => {
    expect(() => verifyReplay(third, replay, { config: { odd: 1 } })).toRefuse('invalid-option', 'odd');
  });
});
