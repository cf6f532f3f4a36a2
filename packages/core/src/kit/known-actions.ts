// Running a schema costs more than most steps do, but a game sends the same few values over and over. So each field
// remembers the values that passed its schema unchanged, and an action that is made of those needs no check.
// Every step comes through here. Hence chains of plain records: for so few items they beat maps, arrays and closures.
import type { StandardSchemaV1 } from '@standard-schema/spec';

/** The first of some items that each lead to the next, or null for none. */
export type Chain<Item> = (Item & { readonly next: Chain<Item> }) | null;

/** One type of action. */
export interface Member {
  readonly type: string;
  readonly fields: Chain<Field>;
  /** How many of them must be there for the action to be whole. */
  readonly needed: number;
  /** One schema for all the fields, where they have none of their own. */
  readonly schema: StandardSchemaV1 | null;
}

export interface Field {
  readonly name: string;
  /** Null if the field holds an action in turn, which is one of `members`. */
  readonly schema: StandardSchemaV1 | null;
  readonly members: Chain<Member>;
  /** Whether it may be left out, and then stays out. */
  isOptional: boolean;
  /** Whether it is filled in when it is left out. */
  hasDefault: boolean;
  /** The values that passed: the first few texts, a flag for each small integer, and all others. */
  texts: Chain<{ readonly text: string; readonly count: number }>;
  readonly small: Uint8Array;
  readonly others: Set<unknown>;
}

const FIRST_TEXTS = 4;
const REMEMBERED_VALUES = 4096;
const LONGEST_REMEMBERED = 64;

export const SMALL_INTEGERS = 256;

const isSmall = (value: unknown): value is number =>
  typeof value === 'number' && (value & (SMALL_INTEGERS - 1)) === value && !Object.is(value, -0);

export function remember(field: Field, value: unknown): void {
  const { texts, small, others } = field;
  const count = (texts?.count ?? 0) + 1;
  // A set takes -0 for 0, and a schema need not.
  if (Object.is(value, -0) || (typeof value === 'string' && value.length > LONGEST_REMEMBERED)) return;
  if (others.size >= REMEMBERED_VALUES) others.clear();
  if (isSmall(value)) small[value] = 1;
  else if (typeof value === 'string' && count <= FIRST_TEXTS) field.texts = { text: value, count, next: texts };
  else others.add(value);
}

export function isKnownValue(field: Field, value: unknown): boolean {
  if (typeof value === 'string') {
    for (let known = field.texts; known !== null; known = known.next) if (known.text === value) return true;
  }
  return isSmall(value) ? field.small[value] === 1 : field.others.has(value);
}

export function memberOf(members: Chain<Member>, type: unknown): Member | null {
  if (typeof type !== 'string') return null;
  let member = members;
  while (member !== null && member.type !== type) member = member.next;
  return member;
}

export function fieldOf({ fields }: Member, name: string): Field | null {
  let field = fields;
  while (field !== null && field.name !== name) field = field.next;
  return field;
}

/** Whether an action is known to be valid just as it is. If not, `parseAction` must judge it. */
export function isKnownAction(members: Chain<Member>, input: unknown): boolean {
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
    if (!field.isOptional) found++;
  }
  return found === member.needed;
}
