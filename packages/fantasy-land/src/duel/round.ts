import { integer, object } from '@stepcade/core/internal';
import { addCapped } from '@stepcade/core/kit';
import * as v from 'valibot';
import { type Charm, type Item, withoutOne } from '../model/items';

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

// The rule of a duel, for any table of items. The world's own encounters are played by it too.

/**
 * A weapon or a spell in the table of {@link createDuel}.
 *
 * @category Duels
 */
export interface DuelItem {
  /** Its damage: the resistance that it takes away, as an integer from 1 to 1,000,000,000. */
  readonly strength: number;
  /**
   * The names of up to 1,000 items, any of which blocks it if the defender holds one. They need not be in the table.
   *
   * @defaultValue `[]`
   */
  readonly blockedBy?: readonly string[];
  /**
   * Whether one use consumes it, as with a bomb. A sword has `false`.
   *
   * @defaultValue `true`
   */
  readonly spent?: boolean;
}

/**
 * One side of a duel. It may be your own character object: any other fields are carried through.
 *
 * @category Duels
 */
export interface Combatant<Carried extends string = Item> {
  /** Its hit points, as an integer from 0. A defender yields at 0, and an attacker's are not used. */
  readonly resistance: number;
  /** An integer from 0. An attacker with `expertAt` or more has double strength, and a defender's is not used. */
  readonly experience: number;
  /** The names of what it holds: up to 1,000, with a name repeated for each copy. */
  readonly items: readonly Carried[];
}

/**
 * What one use of an item did, for a combat log or an animation.
 *
 * @category Duels
 */
export interface Round<Name extends string = Charm> {
  /** The item that was used. */
  readonly item: Name;
  /** Whether the defender held something that blocks it. */
  readonly blocked: boolean;
  /**
   * Its strength, after any doubling. The defender's resistance fell by this, down to 0, or rose by it if `blocked`.
   */
  readonly strength: number;
  /** The points that the defender earned for blocking, or 0. */
  readonly points: number;
}

/**
 * The adjustable numbers of a duel: the second argument of a {@link Duel}, and part of {@link FantasyLandOptions}.
 *
 * @category Duels
 */
export interface DuelRules<Name extends string = Charm> {
  /**
   * Strengths to use in place of the table's, by item. Each is from 1 to 1,000,000,000, or to 1,000 in a world.
   *
   * @defaultValue those of the table, such as {@link charms}
   */
  readonly strengths?: Readonly<Partial<Record<Name, number>>>;
  /**
   * The points that a defender earns for a block, from 0 to 1,000,000.
   *
   * @defaultValue `25`
   */
  readonly blockPoints?: number;
  /**
   * The experience at which an attacker's items have double strength, from 1 to 1,000,000.
   *
   * @defaultValue `100`
   */
  readonly expertAt?: number;
}

/** Plays one round, and returns it with the attacker's hand and the defender's resistance after it. */
export function playRound<Name extends string, Carried extends string>(
  table: Readonly<Record<Name, DuelItem>>,
  rules: Required<DuelRules<Name>>,
  attacker: Pick<Combatant<Carried>, 'experience' | 'items'>,
  defender: Pick<Combatant<string>, 'resistance' | 'items'>,
  item: Name & Carried,
): { round: Round<Name>; hand: readonly Carried[]; resistance: number } {
  const { blockedBy = [], spent = true } = table[item];
  const blocked = blockedBy.some((blocker) => defender.items.includes(blocker));
  const base = rules.strengths[item] ?? table[item].strength;
  const strength = attacker.experience >= rules.expertAt ? 2 * base : base;
  return {
    round: { item, blocked, strength, points: blocked ? rules.blockPoints : 0 },
    hand: spent ? withoutOne(attacker.items, item) : attacker.items,
    resistance: blocked ? addCapped(defender.resistance, strength) : Math.max(0, defender.resistance - strength),
  };
}
