import { validate } from '@stepcade/core';
import { integer, list, object, oneOf, safeInteger } from '@stepcade/core/internal';
import { addCapped, fail } from '@stepcade/core/kit';
import * as v from 'valibot';
import { CHARM_KINDS, CHARMS, type Charm, ITEM_KINDS, type Item, withoutOne } from '../model/items';

/** One side of a duel. */
export interface Combatant {
  readonly resistance: number;
  readonly experience: number;
  readonly items: readonly Item[];
}

/** What one charm did. */
export interface Round {
  readonly item: Charm;
  readonly blocked: boolean;
  /** After doubling. The defender's resistance fell by this, or rose by it if the charm was blocked. */
  readonly strength: number;
  /** What it paid the defender. */
  readonly points: number;
}

/** The numbers of a duel. */
export interface DuelRules {
  /** Other strengths for charms. */
  readonly strengths?: Readonly<Partial<Record<Charm, number>>>;
  /** What a block pays; 25 by default. */
  readonly blockPoints?: number;
  /** The experience at which charms have double strength; 100 by default. */
  readonly expertAt?: number;
}

/** How a duel went. The combatants keep whatever other fields they came with. */
export interface Encounter<Attacker, Defender> {
  /** Without the charms that were spent. */
  readonly attacker: Attacker;
  readonly defender: Defender;
  readonly rounds: readonly Round[];
  readonly yielded: boolean;
}

const strength = (charm: Charm) => v.optional(integer(1, 1000), CHARMS[charm].strength);
const strengths = Object.fromEntries(CHARM_KINDS.map((charm) => [charm, strength(charm)]));

export const duelEntries = {
  strengths: v.optional(object(strengths as Record<Charm, ReturnType<typeof strength>>), {}),
  blockPoints: v.optional(integer(0, 1_000_000), 25),
  expertAt: v.optional(integer(1, 1_000_000), 100),
};

const rulesSchema = v.optional(object(duelEntries), {});

export function playRound(
  rules: v.InferOutput<typeof rulesSchema>,
  attacker: Combatant,
  defender: Combatant,
  item: Charm,
): Round {
  const blocked = defender.items.includes(CHARMS[item].blocker);
  const power = rules.strengths[item] * (attacker.experience >= rules.expertAt ? 2 : 1);
  return { item, blocked, strength: power, points: blocked ? rules.blockPoints : 0 };
}

export const resistanceAfter = ({ resistance }: Combatant, round: Round): number =>
  round.blocked ? addCapped(resistance, round.strength) : Math.max(0, resistance - round.strength);

const combatant = v.object(
  { resistance: safeInteger(), experience: safeInteger(), items: list(oneOf(ITEM_KINDS), 0, 1000) },
  'a combatant',
);
const duelSchema = object({ attacker: combatant, defender: combatant, use: list(oneOf(CHARM_KINDS), 0, 1000) });

/**
 * A duel without a world. The attacker uses the listed charms in order, until the defender yields.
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
export function resolveEncounter<Attacker extends Combatant, Defender extends Combatant>(
  duel: { readonly attacker: Attacker; readonly defender: Defender; readonly use: readonly Charm[] },
  rules?: DuelRules,
): Encounter<Attacker, Defender> {
  const { attacker, defender, use } = validate(duelSchema, duel, 'invalid-argument');
  const numbers = validate(rulesSchema, rules, 'invalid-option');
  use.reduce((held, item, index) => {
    if (!held.includes(item)) fail('invalid-argument', `use[${index}]`, `the attacker has no ${item} left to use`);
    return withoutOne(held, item);
  }, attacker.items);

  const rounds: Round[] = [];
  for (const item of use) {
    if (defender.resistance === 0) break;
    const round = playRound(numbers, attacker, defender, item);
    attacker.items = withoutOne(attacker.items, item);
    defender.resistance = resistanceAfter(defender, round);
    rounds.push(round);
  }
  return {
    attacker: { ...duel.attacker, ...attacker },
    defender: { ...duel.defender, ...defender },
    rounds,
    yielded: defender.resistance === 0,
  };
}
