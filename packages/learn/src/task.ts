// Finds a game's task, and makes a reader of one that is written from the view.
import { type AnyEngine, type Bot, type Game, type Task, validate } from '@stepcade/core';
import {
  anyLegal,
  botSchema,
  canonicalJsonAt,
  describe,
  integer,
  list,
  object,
  type Reader,
  type Referee,
  ticksIn,
} from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import * as v from 'valibot';

const MOST_ACTIONS = 65_536;

const actionsSchema = list(v.unknown(), 1, MOST_ACTIONS);

const taskSchema = object({
  actions: v.union([actionsSchema, v.function()], 'a list of actions, or a function of the seat'),
  size: integer(1, 1 << 24),
  observe: v.function('a function'),
  ticks: v.optional(integer(0, 3600)),
  opponent: v.optional(botSchema),
});

/** `sample` is a game with the options in force. */
export function openTask(
  { tasks = {} }: Game,
  name: string,
  sample: Referee,
  slots: number | undefined,
): { reader: Reader; opponent: Bot<unknown, unknown> } {
  const names = Object.keys(tasks);
  if (!names.includes(name)) {
    const known = names.length > 0 ? `expected one of ${names.join(', ')}` : 'the game has no tasks';
    fail('invalid-argument', 'task', `${known}, got ${describe(name)}`);
  }
  const task = tasks[name];
  const isBuiltIn = typeof task === 'object' && task !== null && 'open' in task;
  const reader = isBuiltIn ? task.open(sample.state, slots) : readerOf(task, `tasks.${name}`, sample);
  if (slots !== undefined && slots !== reader.actionCount) {
    fail('invalid-argument', 'slots', `the task ${describe(name)} always has ${reader.actionCount} actions`);
  }
  return { reader, opponent: (!isBuiltIn && task.opponent) || anyLegal };
}

function readerOf(task: Task, path: string, { engine, seats }: Referee): Reader {
  validate(taskSchema, task, 'invalid-argument', path);
  const { size, ticks = 1 } = task;
  const after = engine.realTime && ticks > 0 ? [{ type: 'tick', n: ticks }] : [];
  const menus = new Map(seats.map((seat) => [seat, menuOf(engine, task, seat, `${path}.actions`)]));
  const [{ length: actionCount }, ...others] = menus.values();
  if (others.some(({ length }) => length !== actionCount)) {
    fail('invalid-argument', `${path}.actions`, 'every seat must have as many');
  }
  const menuFor = (seat: string | undefined) => menus.get(seat) ?? [];

  return {
    Numbers: Float32Array,
    size,
    actionCount,
    lens: (numbers, mask) => ({
      actionsFor: (index, _state, seat) => [menuFor(seat)[index].action, ...after],
      write(state, seat) {
        numbers.fill(0);
        task.observe(engine.view(state, seat), numbers as Float32Array, seat);
        const wrong = numbers.findIndex((number) => !Number.isFinite(number));
        if (wrong >= 0) fail('invalid-argument', `${path}.observe`, `it wrote ${numbers[wrong]} at ${wrong}`);
        const legal = new Set(engine.legalActions(state, seat).map((action) => keyOf(engine.parseAction(action))));
        for (const [index, { key }] of menuFor(seat).entries()) mask[index] = Number(legal.has(key));
      },
    }),
  };
}

function menuOf(engine: AnyEngine, { actions }: Task, seat: string | undefined, path: string) {
  const listed = typeof actions === 'function' ? actions(seat as string) : actions;
  return validate(actionsSchema, listed, 'invalid-argument', path).map((input) => {
    const action = engine.parseAction(input);
    return { action, key: keyOf(action) };
  });
}

/** One tick is listed for all. */
const keyOf = (action: unknown) => (ticksIn(action) > 0 ? 'tick' : canonicalJsonAt(0, action));
