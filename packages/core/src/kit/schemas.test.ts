// Whatever a game's own schemas do, nothing is lost in silence and no process ends.
import { setTimeout as sleep } from 'node:timers/promises';
import { deserialize, recordReplay, serialize, validate, verifyReplay } from '@stepcade/core';
import { accept, defineEngine } from '@stepcade/core/kit';
import { type } from 'arktype';
import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';

const game = (changes) =>
  defineEngine({
    id: 'names',
    state: z.object({ count: z.number() }),
    actions: { name: { text: z.string() } },
    init: () => ({ count: 0 }),
    step: (state) => accept({ ...state, count: state.count + 1 }),
    legalActions: () => [],
    score: ({ count }) => count,
    view: ({ count }) => ({ count }),
    render: String,
    ...changes,
  });

const isCapital = (text) => text[0].toUpperCase() === text[0];

test.for([
  ['zod', z.string().min(1).refine(isCapital)],
  ['valibot', v.pipe(v.string(), v.check(isCapital))],
  ['ArkType', type('string').narrow(isCapital)],
])('input that makes a check of %s throw is refused', async ([_, text], { onTestFinished }) => {
  const unheard = vi.fn();
  process.on('unhandledRejection', unheard);
  onTestFinished(() => process.off('unhandledRejection', unheard));
  const engine = game({ actions: { name: { text } } });
  const honest = recordReplay(engine, { seed: 1, actions: [{ type: 'name', text: 'Ann' }] });
  const blank = { type: 'name', text: '' };
  expect(verifyReplay(engine, { ...honest, actions: [blank] })).toMatchObject({ reason: 'malformed', action: 0 });
  expect(() => engine.step(engine.init(1), blank)).toRefuse('invalid-action', 'text', /cannot read ""/);
  await sleep(0);
  expect(unheard).not.toHaveBeenCalled();
});

const minutes = z.number().transform((n) => n * 60);

test('an option that its schema would change again is named at first use', () => {
  const engine = game({ options: z.object({ clock: z.object({ time: minutes }) }) });
  expect(() => engine.init(1, { clock: { time: 2 } })).toRefuse(
    'invalid-argument',
    'options',
    /clock.time.*7200 of 120/,
  );
});

test('so is one that resolve would', () => {
  const engine = game({ options: z.object({ time: z.number() }), resolve: ({ time }) => ({ time: time * 60 }) });
  expect(() => engine.init(1, { time: 2 })).toRefuse('invalid-argument', 'options', /time.*7200 of 120/);
});

test.for([
  ['a list', { times: z.array(minutes) }, { times: [2] }, /times\[0\]/],
  ['one schema for all fields', z.object({ time: minutes }), { time: 2 }, /time/],
])('so is a field of an action, in %s', ([_, wait, fields, name]) => {
  const engine = game({ actions: { wait } });
  expect(() => engine.parseAction({ type: 'wait', ...fields })).toRefuse('invalid-argument', 'actions', name);
});

test('a transform that settles is fine', () => {
  const engine = game({ options: z.object({ name: z.string().trim() }) });
  expect(deserialize(engine, serialize(engine.init(1, { name: ' a ' }))).config).toEqual({ name: 'a' });
});

test('a field that the state schema omits is named at the start, or on loading if it comes later', () => {
  const lost = /leaves out bonus/;
  expect(() => game({ init: () => ({ count: 0, bonus: 1 }) }).init(1)).toRefuse('invalid-argument', 'state', lost);
  const engine = game({ step: (state) => accept({ ...state, bonus: 1 }) });
  const { state } = engine.step(engine.init(1), { type: 'name', text: '' });
  expect(() => deserialize(engine, serialize(state))).toRefuse('invalid-argument', 'state', lost);
});

test('a schema that is not strict still refuses a misspelt option', () => {
  const engine = game({ options: z.object({ lives: z.number().default(3) }) });
  expect(() => engine.init(1, { livs: 5 })).toRefuse('invalid-option', 'livs', /unknown name/);
});

test.for([
  ['Name is too short', 'Invalid action at name: Name is too short'],
  ['must be longer', 'Invalid action at name: must be longer'],
  ['a longer name', 'Invalid action at name: expected a longer name, got "a"'],
])('the valibot message "%s" gives a sentence', ([message, sentence]) => {
  const schema = v.pipe(v.string(), v.minLength(2, message));
  expect(() => validate(schema, 'a', 'invalid-action', 'name')).toThrow(expect.objectContaining({ message: sentence }));
});
