// Reads actions by a table of schemas. Running a schema costs more than most steps do, but a game sends the same few
// values over and over. So each field remembers those that passed, and an action made of them needs no schema.
import type { StandardSchemaV1 } from '@standard-schema/spec';
import { describe, fail, StepcadeError } from '../error';
import { validate } from '../validate';
import { copyOf } from '../values';
import type { ActionTable } from './action-table';

type Fields = Record<string, unknown>;

export interface Reader {
  /** Whether the input is known to be valid just as it is. If not, `parse` must judge it. */
  isKnown(input: unknown): boolean;
  /** Checks the input, which is at that path in an action, and returns a copy of it. */
  parse(input: unknown, at: string): unknown;
}

const isSchema = (value: object): value is StandardSchemaV1 => '~standard' in value;

const pathTo = (at: string, name: string) => (at === '' ? name : `${at}.${name}`);

export function tableReader(table: ActionTable): Reader {
  const members = new Map<unknown, Reader>();
  for (const [type, fields] of Object.entries(table)) {
    members.set(type, isSchema(fields) ? wholeReader(fields) : fieldsReader(fields));
  }
  return {
    isKnown: (input) => members.get((input as Fields | null)?.type)?.isKnown(input) === true,
    parse(input, at) {
      if (typeof input !== 'object' || input === null || Array.isArray(input)) {
        fail('invalid-action', at, `expected an object with a type, got ${describe(input)}`);
      }
      const { type } = input as Fields;
      const member = members.get(type);
      if (member) return member.parse(input, at);
      const problem = `expected one of ${[...members.keys()].join(', ')}, got ${describe(type)}`;
      return fail('invalid-action', pathTo(at, 'type'), problem);
    },
  };
}

/** For an action whose fields have one schema between them. */
function wholeReader(schema: StandardSchemaV1): Reader {
  return {
    isKnown: () => false,
    parse(input, at) {
      const { type, ...fields } = input as Fields;
      return { type, ...copyOf(validate(schema, fields, 'invalid-action', at) as Fields) };
    },
  };
}

/** For an action with a schema for each field. */
function fieldsReader(schemas: Readonly<Record<string, StandardSchemaV1 | ActionTable>>): Reader {
  const fields = Object.entries(schemas).map(([name, schema]) => {
    const reader = isSchema(schema) ? valueReader(schema) : tableReader(schema);
    const absence = absenceOf(reader);
    // A field with a default is needed too, as only `parse` can fill that in.
    return { name, reader, isRequired: absence === 'refused', isNeeded: absence !== 'allowed' };
  });
  const names = ['type', ...Object.keys(schemas)];
  const needed = fields.filter(({ isNeeded }) => isNeeded).length;

  function fieldNamed(name: string) {
    for (let at = 0; at < fields.length; at++) if (fields[at].name === name) return fields[at];
    return null;
  }

  return {
    isKnown(input) {
      const action = input as Fields;
      let found = 0;
      for (const name in action) {
        if (name === 'type') continue;
        const field = fieldNamed(name);
        if (!field?.reader.isKnown(action[name])) return false;
        if (field.isNeeded) found++;
      }
      return found === needed;
    },
    parse(input, at) {
      const action = input as Fields;
      const copy: Fields = { type: action.type };
      for (const { name, reader, isRequired, isNeeded } of fields) {
        if (isRequired && !(name in action)) fail('invalid-action', pathTo(at, name), 'it is missing');
        if (isNeeded || action[name] !== undefined) copy[name] = reader.parse(action[name], pathTo(at, name));
      }
      for (const name in action) {
        if (names.includes(name)) continue;
        fail('invalid-action', pathTo(at, name.slice(0, 40)), `unknown name; expected one of ${names.join(', ')}`);
      }
      return copy;
    },
  };
}

/** What becomes of a field that is left out. */
function absenceOf(reader: Reader): 'allowed' | 'filled' | 'refused' {
  try {
    return reader.parse(undefined, '') === undefined ? 'allowed' : 'filled';
  } catch (error) {
    if (!(error instanceof StepcadeError)) throw error;
    return 'refused';
  }
}

const REMEMBERED_VALUES = 4096;
const LONGEST_REMEMBERED = 64;

function valueReader(schema: StandardSchemaV1): Reader {
  const known = new Set<unknown>();
  // A set takes -0 for 0, and a schema need not.
  const isKnown = (value: unknown) => known.has(value) && !Object.is(value, -0);
  return {
    isKnown,
    parse(value, at) {
      if (isKnown(value)) return value;
      const output = validate(schema, value, 'invalid-action', at);
      if (output !== value) return output;
      if (typeof value === 'object' && value !== null) return copyOf(value);
      if (known.size >= REMEMBERED_VALUES) known.clear();
      if (typeof value !== 'string' || value.length <= LONGEST_REMEMBERED) known.add(value);
      return output;
    },
  };
}
