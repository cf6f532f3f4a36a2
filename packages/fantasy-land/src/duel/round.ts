// The rule of a duel, for any table of items. The world's own encounters are played by it too.
import { addCapped } from '@stepcade/core/kit';
import { type Charm, type Item, withoutOne } from '../model/items';

/** What an item does when it is used. */
export interface DuelItem {
  /** How much resistance it takes away: 1 to 1,000,000,000. */
  readonly strength: number;
  /** The items of which any one in the defender's hand blocks it. None by default. */
  readonly blockedBy?: readonly string[];
  /** Whether using it uses it up: true by default. */
  readonly spent?: boolean;
}

/** One side of a duel. */
export interface Combatant<Carried extends string = Item> {
  readonly resistance: number;
  readonly experience: number;
  readonly items: readonly Carried[];
}

/** What one use of an item did. */
export interface Round<Name extends string = Charm> {
  readonly item: Name;
  readonly blocked: boolean;
  /** After doubling. The defender's resistance fell by this, or rose by it if the item was blocked. */
  readonly strength: number;
  /** What it paid the defender. */
  readonly points: number;
}

/** The numbers of a duel. */
export interface DuelRules<Name extends string = Charm> {
  /** Other strengths for items. */
  readonly strengths?: Readonly<Partial<Record<Name, number>>>;
  /** What a block pays; 25 by default. */
  readonly blockPoints?: number;
  /** The experience at which items have double strength; 100 by default. */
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
