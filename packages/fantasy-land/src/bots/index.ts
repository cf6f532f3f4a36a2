import type { Bot, Random } from '@stepcade/core';
import type { Command, FantasyLandAction } from '../model/actions';
import { type Blocker, blockerOf, type Charm, isCharm } from '../model/items';
import type { FantasyLandView, OwnView } from '../model/view';

/**
 * A bot that picks any legal command, `quit` included. It is a baseline for other bots to beat.
 *
 * @example
 * ```ts
 * import { playGame } from 'stepcade/arena';
 * import { fantasyLand, random } from 'stepcade/fantasy-land';
 *
 * const entrant = { name: 'random', bot: random };
 * const { result } = playGame(fantasyLand, { entrant, seed: 1, maxActions: 40 });
 * console.log(result.score); // => 150
 * ```
 *
 * @category Bots
 */
export const random: Bot<FantasyLandView, FantasyLandAction> = () => (_view, legal, stream) => stream.pick(legal);

/** What a duelist has learnt. */
interface Memory {
  /** The blockers that each opponent has shown. */
  readonly blockers: Map<string, readonly Blocker[]>;
  /** The resistance that each opponent was left with today. */
  readonly resistances: Map<string, number>;
  date: string | null;
  /** When it was last in each area, in moves. */
  readonly visited: Map<number, number>;
  moves: number;
}

type Scene = FantasyLandView & { readonly you: OwnView; readonly area: NonNullable<FantasyLandView['area']> };

/**
 * A bot that plays to win: it gathers strong charms, challenges whoever it can beat, and buys protection.
 *
 * It remembers who blocks what, and otherwise explores. It knows only what its own views have shown it. In a
 * tournament, a bot has the world and its robots to itself for 31 days.
 *
 * @example
 * ```ts
 * import { playGame } from 'stepcade/arena';
 * import { duelist, fantasyLand } from 'stepcade/fantasy-land';
 *
 * const entrant = { name: 'duelist', bot: duelist };
 * const { result } = playGame(fantasyLand, { entrant, seed: 1, maxActions: 40 });
 * console.log(result.score); // => 450
 * ```
 *
 * @category Bots
 */
export const duelist: Bot<FantasyLandView, FantasyLandAction> = () => {
  const memory: Memory = { blockers: new Map(), resistances: new Map(), date: null, visited: new Map(), moves: 0 };
  return (view, legal, random) => {
    let best = legal[0];
    let bestWorth = -Infinity;
    learn(memory, view);
    for (const action of legal) {
      const worth = action.type === 'command' ? worthOf(action.command, view as Scene, memory, random) : -Infinity;
      if (worth > bestWorth) [best, bestWorth] = [action, worth];
    }
    return best;
  };
};

function learn(memory: Memory, { date, area, encounter }: FantasyLandView): void {
  if (date !== memory.date) memory.resistances.clear();
  memory.date = date;
  if (area) memory.visited.set(area.number, ++memory.moves);
  if (encounter?.role !== 'attacker') return;
  const { name, shown, resistance } = encounter;
  memory.resistances.set(name, resistance);
  memory.blockers.set(name, [...new Set([...(memory.blockers.get(name) ?? []), ...shown])]);
}

const strengthOf = ({ you, rules }: Scene, charm: Charm) =>
  rules.strengths[charm] * (you.experience >= rules.expertAt ? 2 : 1);

const isUsable = (memory: Memory, name: string, charm: Charm) => !memory.blockers.get(name)?.includes(blockerOf(charm));

const powerAgainst = (scene: Scene, memory: Memory, name: string) =>
  scene.you.items.reduce(
    (sum, item) => sum + (isCharm(item) && isUsable(memory, name, item) ? strengthOf(scene, item) : 0),
    0,
  );

/** Above 0 is better than quitting. */
function worthOf(command: Command, scene: Scene, memory: Memory, random: Random): number {
  const { you, area, encounter, rules } = scene;
  switch (command.type) {
    case 'ending':
    case 'protect':
      return 1000;
    case 'use': {
      const { name, resistance } = encounter as NonNullable<typeof encounter>;
      if (!isUsable(memory, name, command.item) || powerAgainst(scene, memory, name) < resistance) return -1;
      // The weakest charm that is enough, or else the strongest.
      const strength = strengthOf(scene, command.item);
      return strength >= resistance ? 600 - strength / 100 : 500 + strength / 100;
    }
    case 'withdraw':
      return 1;
    case 'take':
      return isCharm(command.item) ? 400 + strengthOf(scene, command.item) / 100 : -1;
    case 'leave': {
      if (you.items.length < rules.handSize) return -1;
      const strength = isCharm(command.item) ? strengthOf(scene, command.item) : 0;
      return area.items.some((item) => isCharm(item) && strengthOf(scene, item) > strength) ? 300 - strength / 100 : -1;
    }
    case 'challenge':
      return powerAgainst(scene, memory, command.name) >= (memory.resistances.get(command.name) ?? rules.resistance)
        ? 200
        : -1;
    case 'go': {
      const lastThere = memory.visited.get(area.exits[command.direction] as number) ?? 0;
      return 100 - (lastThere + random.int(2)) / (memory.moves + 1);
    }
    case 'quit':
      return 0;
    default:
      return -1;
  }
}
