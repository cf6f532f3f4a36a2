import { integer, object } from '@stepcade/core/internal';
import * as v from 'valibot';
import type { DuelItem } from './round';

type Strengths<Name extends string> = v.GenericSchema<Partial<Record<Name, number>> | undefined, Record<Name, number>>;

/** The schemas of `DuelRules` for a table, whose strengths are their defaults. */
export function ruleEntries<Name extends string>(table: Readonly<Record<Name, DuelItem>>, strongest: number) {
  const strength = (item: DuelItem) => v.optional(integer(1, strongest), item.strength);
  const entries = Object.entries<DuelItem>(table).map(([name, item]) => [name, strength(item)]);
  const strengths: v.GenericSchema = v.optional(object(Object.fromEntries(entries)), {});
  return {
    strengths: strengths as v.OptionalSchema<Strengths<Name>, Partial<Record<Name, number>>>,
    blockPoints: v.optional(integer(0, 1_000_000), 25),
    expertAt: v.optional(integer(1, 1_000_000), 100),
  };
}
