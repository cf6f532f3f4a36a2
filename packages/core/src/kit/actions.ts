// The table of schemas that declares a game's actions, and reading an action by it.
import type { StandardSchemaV1 } from '@standard-schema/spec';
import * as v from 'valibot';
import type { Tick } from '../contract';
import { describe, fail, isFault, orFault } from '../error';
import { LONGEST_TICK } from '../limits';
import { integer } from '../schema';
import { copyOf, isContainer, isRecord } from '../values';
import {
  type Chain,
  type Field,
  fieldOf,
  isKnownValue,
  type Member,
  memberOf,
  remember,
  SMALL_INTEGERS,
} from './known-actions';
import { requireKept, validateEveryName } from './lossless';

/**
 * Declares a game's actions: for each `type`, a schema for each of its other fields, as in
 * `{ pass: {}, guess: { code: v.number() } }`. A field may be a table in turn, for an action that wraps another. Where
 * fields depend on each other, give one object schema for them all, at some cost in speed.
 *
 * @category Defining a game
 */
export interface ActionTable {
  readonly [type: string]: { readonly [field: string]: StandardSchemaV1 | ActionTable } | StandardSchemaV1<object>;
}

/**
 * The union of the actions in an {@link ActionTable}, for typing rules that live in a file of their own.
 *
 * @typeParam Table - The type of the table.
 * @typeParam Side - `'input'` for actions as a caller writes them, or `'output'` as the rules get them, with defaults
 *   filled in.
 *
 * @example
 * ```ts
 * import type { ActionIn } from 'stepcade/kit';
 * import * as v from 'valibot';
 *
 * const actions = { pass: {}, bet: { chips: v.optional(v.number(), 1) } };
 * const stakeOf = (action: ActionIn<typeof actions, 'output'>) => (action.type === 'bet' ? action.chips : 0);
 * console.log(stakeOf({ type: 'bet', chips: 5 })); // => 5
 * ```
 *
 * @category Defining a game
 */
export type ActionIn<Table, Side extends 'input' | 'output' = 'input'> = Table extends StandardSchemaV1
  ? NonNullable<Table['~standard']['types']>[Side]
  : { [Type in keyof Table]: Flat<{ readonly type: Type } & FieldsIn<Table[Type], Side>> }[keyof Table];

type FieldsIn<Fields, Side extends 'input' | 'output'> = Fields extends StandardSchemaV1
  ? ActionIn<Fields, Side>
  : WithOptional<{ readonly [Name in keyof Fields]: ActionIn<Fields[Name], Side> }>;

/** A field that may be undefined may be left out. */
type WithOptional<Fields> = Partial<Fields> & {
  [Name in keyof Fields as undefined extends Fields[Name] ? never : Name]: Fields[Name];
};

/** One object type in place of an intersection, as an editor then shows it. */
type Flat<Fields> = { [Name in keyof Fields]: Fields[Name] } & {};

type Fields = Record<string, unknown>;

export const isSchema = (value: unknown): value is StandardSchemaV1 => '~standard' in Object(value);

const pathTo = (at: string, name: string) => (at === '' ? name : `${at}.${name}`);

/** A table in the form that `parseAction` and `isKnownAction` read. */
export const membersOf = (table: ActionTable): Chain<Member> => Object.entries(table).reduceRight(withMember, null);

function withMember(next: Chain<Member>, [type, declared]: [string, ActionTable[string]]): Chain<Member> {
  if (isSchema(declared)) return { type, fields: null, needed: 0, schema: declared, next };
  const fields = Object.entries(declared).reduceRight(withField, null);
  const needed = itemsOf(fields).filter(({ isOptional }) => !isOptional).length;
  return { type, fields, needed, schema: null, next };
}

function withField(next: Chain<Field>, [name, declared]: [string, StandardSchemaV1 | ActionTable]): Chain<Field> {
  const field = {
    name,
    schema: isSchema(declared) ? declared : null,
    members: isSchema(declared) ? null : membersOf(declared),
    isOptional: false,
    hasDefault: false,
    texts: null,
    small: new Uint8Array(SMALL_INTEGERS),
    others: new Set(),
    next,
  };
  const filled = orFault(() => parseField(field, undefined, name));
  field.isOptional = filled === undefined;
  field.hasDefault = filled !== undefined && !isFault(filled);
  return field;
}

function itemsOf<Item>(chain: Chain<Item>): Item[] {
  const items: Item[] = [];
  for (let item = chain; item !== null; item = item.next) items.push(item);
  return items;
}

/** Checks an action, or the part of one that is `at` that path, and returns a copy of it. */
export function parseAction(members: Chain<Member>, action: unknown, at = ''): Fields {
  if (!isRecord(action)) fail('invalid-action', at, `expected an object with a type, got ${describe(action)}`);
  const member = memberOf(members, action.type);
  if (!member) {
    const types = itemsOf(members).map(({ type }) => type);
    fail('invalid-action', pathTo(at, 'type'), `expected one of ${types.join(', ')}, got ${describe(action.type)}`);
  }
  if (!member.schema) return parseFields(member, action, at);
  const { type, ...fields } = action;
  return { type, ...(readBy(member.schema, fields, at) as Fields) };
}

function parseFields(member: Member, action: Fields, at: string): Fields {
  for (const name in action) {
    if (name === 'type' || fieldOf(member, name)) continue;
    const names = ['type', ...itemsOf(member.fields).map((field) => field.name)].join(', ');
    fail('invalid-action', pathTo(at, name.slice(0, 40)), `unknown name; expected one of ${names}`);
  }
  const copy: Fields = { type: member.type };
  for (let field = member.fields; field !== null; field = field.next) {
    const { name } = field;
    const value = action[name];
    if (value === undefined && field.isOptional) continue;
    if (value === undefined && !field.hasDefault) fail('invalid-action', pathTo(at, name), 'it is missing');
    copy[name] = isKnownValue(field, value) ? value : parseField(field, value, pathTo(at, name));
  }
  return copy;
}

function parseField(field: Field, value: unknown, at: string): unknown {
  if (!field.schema) return parseAction(field.members, value, at);
  const output = readBy(field.schema, value, at);
  if (output !== undefined && !isContainer(output)) remember(field, output);
  return output;
}

function readBy(schema: StandardSchemaV1, value: unknown, at: string): unknown {
  const read = (input: unknown) => validateEveryName(schema, input, 'invalid-action', at);
  const output = read(value);
  if (!Object.is(output, value)) requireKept(output, read, 'actions', at);
  return copyOf(output);
}

export const tickFields = { n: v.optional(integer(1, LONGEST_TICK), 1) };

/**
 * How many ticks an action holds, or 0 if it is no tick or the schema must judge it. This is the commonest action of all, and usually
 * leaves `n` to its default, so it has a check of its own.
 */
export function plainTickCount(action: unknown): number {
  const tick = action as Tick | null;
  if (tick?.type !== 'tick') return 0;
  for (const name in tick) if (name !== 'type' && name !== 'n') return 0;
  const { n = 1 } = tick;
  return Number.isInteger(n) && n >= 1 && n <= LONGEST_TICK ? n : 0;
}
