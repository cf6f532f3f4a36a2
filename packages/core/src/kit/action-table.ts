import type { StandardSchemaV1 } from '@standard-schema/spec';

/**
 * A game's actions by their `type`, such as `{ pass: {}, guess: { code: v.number() } }`. Each has a schema for each of
 * its other fields, and a field may be a table in turn. Where fields depend on each other, give one object schema for
 * them all, at some cost in speed.
 */
export interface ActionTable {
  readonly [type: string]: { readonly [field: string]: StandardSchemaV1 | ActionTable } | StandardSchemaV1<object>;
}

/**
 * The union of the actions in a table: on the `input` side as a caller writes them, and on the `output` side as the
 * rules get them, with defaults filled in.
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
