import * as v from 'valibot';
import { describe, fail } from '../error';
import { flag, object, safeInteger } from '../schema';
import { validate } from '../validate';
import { isRecord } from '../values';
import { isSchema } from './actions';
import type { AnyDefinition } from './definition';

const rule = v.function('a function');
const schema = v.custom(isSchema, 'a Standard Schema, such as one of valibot, zod or ArkType');
const isTable = (value: unknown) => isRecord(value) && !isSchema(value);

const definitionSchema = object({
  id: v.pipe(v.string('a name'), v.nonEmpty('a name')),
  state: schema,
  actions: v.custom(isTable, 'an object with the fields of each action, by its type'),
  init: rule,
  step: rule,
  legalActions: rule,
  score: rule,
  view: rule,
  render: rule,
  rulesVersion: v.optional(safeInteger(1)),
  earlier: v.optional(v.array(v.unknown(), 'a list of engines')),
  options: v.optional(schema),
  resolve: v.optional(rule),
  check: v.optional(rule),
  migrations: v.optional(v.array(rule, 'a list of functions')),
  tick: v.optional(rule),
  isOver: v.optional(rule),
  scoreNeverFalls: v.optional(flag()),
  repeat: v.optional(rule),
  imagine: v.optional(rule),
  fingerprint: v.optional(rule),
  visibleEvents: v.optional(rule),
  isPlayerAction: v.optional(rule),
  isPlacement: v.optional(rule),
  schedule: v.optional(v.custom(isRecord, 'a schedule')),
  cost: v.optional(rule),
  seats: v.optional(rule),
  toMove: v.optional(rule),
  winners: v.optional(rule),
  copy: v.optional(rule),
});

/** Names the slips that the types would catch, for those who write plain JavaScript. */
export function checkDefinition(definition: AnyDefinition): void {
  validate(definitionSchema, definition, 'invalid-argument');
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
  if (!isRecord(table)) fail('invalid-argument', path, `expected schemas by name, got ${describe(table)}`);
  for (const [name, inner] of Object.entries(table)) checkTable(inner, `${path}.${name}`);
}
