// Running a schema costs more than most steps do, but a game sends the same few values over and over. So each field
// remembers the values that passed its schema unchanged, and an action that is made of those needs no check.
// Every step comes through here. Hence plain records and loops: for so few items they beat maps and closures.
import type { StandardSchemaV1 } from '@standard-schema/spec';

/** One type of action. */
export interface Member {
  readonly type: string;
  readonly fields: readonly Field[];
  /** How many of them must be there for the action to be whole. */
  readonly needed: number;
  /** One schema for all the fields, where they have none of their own. */
  readonly schema: StandardSchemaV1 | null;
}

export interface Field {
  readonly name: string;
  /** Null if the field holds an action in turn, which is one of `members`. */
  readonly schema: StandardSchemaV1 | null;
  readonly members: readonly Member[];
  /** What becomes of it when it is left out. One that has a default is filled in. */
  absence: 'allowed' | 'filled' | 'refused';
  /** The values that passed: the first few texts, a flag for each small integer, and all others. */
  readonly first: string[];
  readonly small: Uint8Array;
  readonly others: Set<unknown>;
}

const FIRST_VALUES = 4;
const REMEMBERED_VALUES = 4096;
const LONGEST_REMEMBERED = 64;

export const SMALL_INTEGERS = 256;

const isSmall = (value: unknown): value is number =>
  typeof value === 'number' && (value & (SMALL_INTEGERS - 1)) === value && !Object.is(value, -0);

export function remember({ first, small, others }: Field, value: unknown): void {
  // A set takes -0 for 0, and a schema need not.
  if (Object.is(value, -0) || (typeof value === 'string' && value.length > LONGEST_REMEMBERED)) return;
  if (others.size >= REMEMBERED_VALUES) others.clear();
  if (isSmall(value)) small[value] = 1;
  else if (typeof value === 'string' && first.length < FIRST_VALUES) first.push(value);
  else others.add(value);
}

export function isKnownValue({ first, small, others }: Field, value: unknown): boolean {
  if (typeof value !== 'string') return isSmall(value) ? small[value] === 1 : others.has(value);
  for (let at = 0; at < first.length; at++) if (first[at] === value) return true;
  return others.has(value);
}

export function memberOf(members: readonly Member[], type: unknown): Member | null {
  if (typeof type !== 'string') return null;
  for (let at = 0; at < members.length; at++) if (members[at].type === type) return members[at];
  return null;
}

export function fieldOf({ fields }: Member, name: string): Field | null {
  for (let at = 0; at < fields.length; at++) if (fields[at].name === name) return fields[at];
  return null;
}

/** Whether an action is known to be valid just as it is. If not, `parseAction` must judge it. */
export function isKnownAction(members: readonly Member[], input: unknown): boolean {
  const action = input as Record<string, unknown>;
  const member = memberOf(members, action?.type);
  if (member === null || member.schema !== null) return false;
  let found = 0;
  for (const name in action) {
    if (name === 'type') continue;
    const field = fieldOf(member, name);
    if (field === null) return false;
    const isKnown =
      field.schema === null ? isKnownAction(field.members, action[name]) : isKnownValue(field, action[name]);
    if (!isKnown) return false;
    if (field.absence !== 'allowed') found++;
  }
  return found === member.needed;
}
