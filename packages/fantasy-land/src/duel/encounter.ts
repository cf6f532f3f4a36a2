import { validate } from '@stepcade/core';
import { describe, flag, integer, list, object, oneOf, printable, safeInteger, text } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import * as v from 'valibot';
import { type Charm, charms, type Item, withoutOne } from '../model/items';
import { type Combatant, type DuelItem, type DuelRules, playRound, type Round, ruleEntries } from './round';

/**
 * The result of a {@link Duel}. Both sides are new plain objects, with any other fields that they came with.
 *
 * @category Duels
 */
export interface Encounter<Attacker, Defender, Name extends string = Charm> {
  /** The attacker, without the items that were spent. */
  readonly attacker: Attacker;
  /** The defender, with the resistance that is left. Points for blocks are only in `rounds`, for you to award. */
  readonly defender: Defender;
  /** What each use did, in order. Items that were listed after the defender yielded are not used. */
  readonly rounds: readonly Round<Name>[];
  /** Whether the defender's resistance is 0, so that the attacker has won. */
  readonly yielded: boolean;
}

/**
 * A function that resolves one attack, as {@link createDuel} returns it.
 *
 * The attacker uses the listed items in order, until the defender yields. The defender never strikes back: for that,
 * call it again with the sides swapped. It uses no randomness, and changes neither side.
 *
 * @param duel - The two sides, and the items to use.
 * @param rules - Other numbers than the default ones.
 * @returns Both sides afterwards, and what each item did.
 * @throws `invalid-argument`, if a side is malformed, or an item to use is not in the table or the attacker's hand;
 * `invalid-option`, if `rules` is malformed.
 *
 * @category Duels
 */
export type Duel<Name extends string, Carried extends string = Name> = <
  // Any text will do as an item. Written so, the known names are kept and offered.
  Attacker extends Combatant<Carried | (string & {})>,
  Defender extends Combatant<Carried | (string & {})>,
>(
  duel: {
    /** The side that uses items. */
    readonly attacker: Attacker;
    /** The side whose resistance they change. */
    readonly defender: Defender;
    /** The items to use, in order: up to 1,000. */
    readonly use: readonly Name[];
  },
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
 * Makes a turn-based combat resolver from a table of your own weapons and what blocks them.
 *
 * An item lowers the defender's resistance (hit points) by its strength. If it is blocked, it *raises* the resistance
 * by as much. Items that the table does not list, such as shields and potions, are carried along and may block. The
 * [duels guide](../../../../docs/duels.md) has more.
 *
 * @param table - The items that can be used to attack.
 * @returns A function that resolves one attack, typed on those items' names.
 * @throws `invalid-argument`, if the table is empty, too large or malformed.
 *
 * @example
 * ```ts
 * import { createDuel } from 'stepcade/fantasy-land';
 *
 * const fight = createDuel({
 *   items: {
 *     sword: { strength: 12, blockedBy: ['shield'], spent: false },
 *     bomb: { strength: 30 },
 *   },
 * });
 *
 * // The shield turns the sword, which takes the defender from 15 to 27. The bomb then ends it.
 * const { attacker, rounds, yielded } = fight({
 *   attacker: { resistance: 40, experience: 0, items: ['sword', 'bomb', 'potion'] },
 *   defender: { resistance: 15, experience: 0, items: ['shield'] },
 *   use: ['sword', 'bomb'],
 * });
 * console.log(rounds.map(({ blocked }) => blocked), yielded);
 * // => [ true, false ] true
 * console.log(attacker.items); // => [ 'sword', 'potion' ]
 * ```
 *
 * @category Duels
 */
export function createDuel<Name extends string>(table: {
  /**
   * 1 to 1,000 items, by names of 1 to 200 characters. None may be a name that every object has, such as `constructor`.
   */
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
 * Resolves one of Fantasy Land's own duels without a world: the {@link Duel} for the built-in {@link charms}.
 *
 * For items of your own, use {@link createDuel}.
 *
 * @example
 * ```ts
 * import { resolveEncounter } from 'stepcade/fantasy-land';
 *
 * // The wax plugs block the song, which adds 9. The vines then take 10.
 * const { defender, yielded } = resolveEncounter({
 *   attacker: { resistance: 10, experience: 0, items: ['siren-song', 'vines'] },
 *   defender: { resistance: 10, experience: 0, items: ['wax-plugs'] },
 *   use: ['siren-song', 'vines'],
 * });
 * console.log(defender.resistance, yielded); // => 9 false
 * ```
 *
 * @category Duels
 */
export const resolveEncounter: Duel<Charm, Item> = createDuel({ items: charms });
