import type { StandardSchemaV1 } from '@standard-schema/spec';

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
