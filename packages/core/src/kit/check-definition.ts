import { describe, fail } from '../error';
import { isSchema } from './actions';
import type { AnyDefinition } from './definition';

const isFunction = (value: unknown) => typeof value === 'function';
const isTable = (value: unknown) => typeof value === 'object' && value !== null && !Array.isArray(value);

type Demand = readonly [test: (value: unknown) => boolean, expected: string];

const FUNCTION: Demand = [isFunction, 'a function'];
const SCHEMA: Demand = [isSchema, 'a Standard Schema, such as one of valibot, zod or ArkType'];

const REQUIRED: Record<string, Demand> = {
  id: [(id) => typeof id === 'string' && id !== '', 'a name'],
  state: SCHEMA,
  actions: [(table) => isTable(table) && !isSchema(table), 'the fields of each action, by its type'],
  init: FUNCTION,
  step: FUNCTION,
  legalActions: FUNCTION,
  score: FUNCTION,
  view: FUNCTION,
  render: FUNCTION,
};

const OPTIONAL: Record<string, Demand> = {
  rulesVersion: [(version) => Number.isSafeInteger(version) && (version as number) >= 1, 'an integer from 1 up'],
  earlier: [Array.isArray, 'a list of engines'],
  options: SCHEMA,
  resolve: FUNCTION,
  check: FUNCTION,
  migrations: [Array.isArray, 'a list of functions'],
  tick: FUNCTION,
  isOver: FUNCTION,
  scoreNeverFalls: [(value) => typeof value === 'boolean', 'true or false'],
  imagine: FUNCTION,
  fingerprint: FUNCTION,
  visibleEvents: FUNCTION,
  isPlayerAction: FUNCTION,
  schedule: [isTable, 'a schedule'],
  cost: FUNCTION,
  seats: FUNCTION,
  toMove: FUNCTION,
  winners: FUNCTION,
  copy: FUNCTION,
  fastCheck: FUNCTION,
};

/** Names the slips that the types would catch, for those who write plain JavaScript. */
export function checkDefinition(definition: AnyDefinition): void {
  const demands = { ...REQUIRED, ...OPTIONAL };
  const given: Record<string, unknown> = { ...definition };
  for (const name of Object.keys(given)) {
    if (name in demands) continue;
    fail('invalid-argument', name, `unknown name; expected one of ${Object.keys(demands).join(', ')}`);
  }
  for (const [name, [test, expected]] of Object.entries(demands)) {
    if (test(given[name]) || (given[name] === undefined && name in OPTIONAL)) continue;
    fail('invalid-argument', name, `expected ${expected}, got ${describe(given[name])}`);
  }
  if ('tick' in definition.actions)
    fail('invalid-argument', 'actions.tick', 'the kit declares it, given a tick function');
  checkTable(definition.actions, 'actions');
  const { id, rulesVersion = 1, earlier = [] } = definition;
  earlier.forEach((engine, index) => {
    if (engine?.id === id && engine.rulesVersion < rulesVersion) return;
    fail(
      'invalid-argument',
      `earlier[${index}]`,
      `expected an engine of "${id}" with a rules version below ${rulesVersion}`,
    );
  });
}

/** Tables and their actions' fields nest in turn, and each branch ends in a schema or an action without fields. */
function checkTable(table: unknown, path: string): void {
  if (isSchema(table)) return;
  if (!isTable(table)) fail('invalid-argument', path, `expected schemas by name, got ${describe(table)}`);
  for (const [name, inner] of Object.entries(table as object)) checkTable(inner, `${path}.${name}`);
}
