import { validate } from '@stepcade/core';
import { describe, flag, integer, list, object, oneOf, printable, safeInteger, text } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import * as v from 'valibot';
import { type Charm, charms, type Item, withoutOne } from '../model/items';
import { type Combatant, type DuelItem, type DuelRules, playRound, type Round } from './round';
import { ruleEntries } from './rules';

/** How a duel went. The combatants keep whatever other fields and items they came with. */
export interface Encounter<Attacker, Defender, Name extends string = Charm> {
  /** Without the items that were spent. */
  readonly attacker: Attacker;
  readonly defender: Defender;
  readonly rounds: readonly Round<Name>[];
  readonly yielded: boolean;
}

/**
 * Plays a duel: the attacker uses the listed items in order, until the defender yields. Neither side is changed.
 *
 * @param rules - Other numbers than the usual ones.
 * @throws `invalid-argument`, if the attacker lacks an item that is to be used.
 */
export type Duel<Name extends string, Carried extends string = Name> = <
  // Any text will do as an item. Written so, the known names are kept and offered.
  Attacker extends Combatant<Carried | (string & {})>,
  Defender extends Combatant<Carried | (string & {})>,
>(
  duel: { readonly attacker: Attacker; readonly defender: Defender; readonly use: readonly Name[] },
  rules?: DuelRules<Name>,
) => Encounter<Attacker, Defender, Name>;

const STRONGEST = 1_000_000_000;
const MOST_ITEMS = 1000;

const nameSchema = text(1, 200);

const itemSchema = object({
  strength: integer(1, STRONGEST),
  blockedBy: v.optional(list(nameSchema, 0, MOST_ITEMS)),
  spent: v.optional(flag()),
});

const combatantSchema = v.object(
  { resistance: safeInteger(), experience: safeInteger(), items: list(nameSchema, 0, MOST_ITEMS) },
  'a combatant',
);

/**
 * Makes a duel with items of your own. An item that is not blocked lowers the defender's resistance by its strength,
 * and one that is raises it. Items that the table does not list are carried along, and may block.
 *
 * @param table - Up to 1,000 `items`, by name.
 *
 * @example
 * ```ts
 * import { createDuel } from 'stepcade/fantasy-land';
 *
 * const fight = createDuel({ items: { sword: { strength: 12, blockedBy: ['shield'], spent: false } } });
 * const bout = fight({
 *   attacker: { resistance: 20, experience: 0, items: ['sword', 'potion'] },
 *   defender: { resistance: 20, experience: 0, items: [] },
 *   use: ['sword', 'sword'],
 * });
 * console.log(bout.yielded, bout.attacker.items); // true [ 'sword', 'potion' ]
 * ```
 */
export function createDuel<Name extends string>(table: {
  readonly items: Readonly<Record<Name, DuelItem>>;
}): Duel<Name> {
  const items = readItems(table);
  const rulesSchema = v.optional(object(ruleEntries<string>(items, STRONGEST)), {});
  const useSchema = list(oneOf(Object.keys(items)), 0, MOST_ITEMS);
  const duelSchema = object({ attacker: combatantSchema, defender: combatantSchema, use: useSchema });

  return (duel, rules) => {
    const { attacker, defender } = validate(duelSchema, duel, 'invalid-argument');
    const numbers = validate(rulesSchema, rules, 'invalid-option');
    requireHeld(items, attacker.items, duel.use);
    const rounds: Round<Name>[] = [];
    for (const item of duel.use) {
      if (defender.resistance === 0) break;
      const { round, hand, resistance } = playRound<Name, string>(
        items,
        numbers as Required<DuelRules<Name>>,
        attacker,
        defender,
        item,
      );
      attacker.items = [...hand];
      defender.resistance = resistance;
      rounds.push(round);
    }
    return {
      attacker: { ...duel.attacker, ...attacker },
      defender: { ...duel.defender, ...defender },
      rounds,
      yielded: defender.resistance === 0,
    };
  };
}

/** A checked copy of a table's items. */
function readItems<Name extends string>(table: { readonly items: Readonly<Record<Name, DuelItem>> }) {
  const { items } = validate(object({ items: v.unknown() }), table, 'invalid-argument');
  const entries = Object.prototype.toString.call(items) === '[object Object]' ? Object.entries(table.items) : [];
  if (entries.length === 0 || entries.length > MOST_ITEMS) {
    fail('invalid-argument', 'items', `expected 1 to ${MOST_ITEMS} items by name, got ${describe(items)}`);
  }
  const checked = entries.map(([name, item]) => {
    validate(nameSchema, name, 'invalid-argument', 'items');
    // Strengths are looked up by name in plain objects, all of which have these already.
    if (name in Object.prototype) fail('invalid-argument', `items.${name}`, 'JavaScript has taken that name');
    return [name, validate(itemSchema, item, 'invalid-argument', `items.${name}`)];
  });
  return Object.fromEntries(checked) as Record<Name, DuelItem>;
}

function requireHeld(table: Readonly<Record<string, DuelItem>>, hand: readonly string[], use: readonly string[]): void {
  let left = hand;
  use.forEach((item, index) => {
    if (!left.includes(item))
      fail('invalid-argument', `use[${index}]`, `the attacker has no ${printable(item)} left to use`);
    if (table[item].spent !== false) left = withoutOne(left, item);
  });
}

/**
 * A duel without a world, with the built-in {@link charms}. The attacker uses the listed ones in order, until the
 * defender yields.
 *
 * @example
 * ```ts
 * import { resolveEncounter } from 'stepcade/fantasy-land';
 *
 * const { defender, yielded } = resolveEncounter({
 *   attacker: { resistance: 10, experience: 0, items: ['siren-song', 'vines'] },
 *   defender: { resistance: 10, experience: 0, items: ['wax-plugs'] },
 *   use: ['siren-song', 'vines'],
 * });
 * console.log(defender.resistance, yielded); // 9 false
 * ```
 */
export const resolveEncounter: Duel<Charm, Item> = createDuel({ items: charms });
