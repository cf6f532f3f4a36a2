import type { Command, Corrections, FantasyLandAction, FantasyLandView, World } from 'stepcade/fantasy-land';
import type { Dice } from '../dice';
import { CHARMS, ITEMS, ROBOT } from './fantasy-land-options';
import type { Turn } from './game';

export const PLAYERS = ['Ann', 'Bo', 'Zoë'];

const NAMES = [...PLAYERS, ROBOT.name, 'Toadflax', ' '];
const DAY_MS = 86_400_000;

const RING: World = {
  name: 'The Ring',
  areas: Array.from({ length: 10 }, (_, index) => ({
    name: `at stone ${index + 1}`,
    east: ((index + 1) % 10) + 1,
    west: ((index + 9) % 10) + 1,
    effect: index % 5,
  })),
};

function newDay(dice: Dice, today: string | null): FantasyLandAction {
  const time = Date.parse(today ?? '2024-02-25') + DAY_MS * dice.pick([-1, 0, 1, 1, 1, 2, 5]);
  return { type: 'newDay', date: new Date(time).toISOString().slice(0, 10) };
}

function join(dice: Dice, player: string): FantasyLandAction {
  const choices = dice.someOf({
    alias: dice.pick(NAMES),
    side: dice.pick(['sun', 'moon'] as const),
    seeks: dice.pick(['other', 'same', 'both'] as const),
    portrait: dice.between(1, 8),
  });
  return { type: 'join', player, ...choices };
}

const corrections = (dice: Dice): Corrections =>
  dice.someOf<Corrections>({
    name: dice.pick(NAMES),
    side: dice.pick(['sun', 'moon']),
    seeks: dice.pick(['other', 'same', 'both']),
    portrait: dice.between(1, 8),
    area: dice.between(1, 11),
    score: dice.pick([0, 1600, 5000]),
    resistance: dice.between(1, 5),
    experience: dice.int(120),
    turns: dice.int(30),
    protected: dice.oneIn(2),
    items: [],
  });

function hostAction(dice: Dice, player: string, view: FantasyLandView): FantasyLandAction {
  const rare = dice.pick<FantasyLandAction>([
    { type: 'restart' },
    { type: 'remove', player },
    { type: 'remove', robot: ROBOT.name },
    { type: 'robots', robots: [ROBOT] },
    { type: 'configure', options: { handSize: dice.between(1, 5), turnsPerDay: dice.between(5, 60) } },
    { type: 'configure', options: { world: RING } },
    { type: 'revive' },
    { type: 'login', player },
    join(dice, player),
  ]);
  return dice.pick<FantasyLandAction>([
    newDay(dice, view.date),
    { type: 'logout', player },
    { type: 'correct', player, changes: corrections(dice) },
    rare,
  ]);
}

function anyCommand(dice: Dice, view: FantasyLandView): Command {
  const neighbours = view.area?.others.map(({ name }) => name) ?? [];
  const name = dice.pick([...neighbours, dice.pick(NAMES)]);
  return dice.pick<Command>([
    { type: 'go', direction: dice.pick(['north', 'south', 'east', 'west', 'up', 'down']) },
    { type: 'teleport', area: dice.pick([0, 3, 7]) },
    { type: 'take', item: dice.pick([...(view.area?.items ?? []), dice.pick(ITEMS)]) },
    { type: 'leave', item: dice.pick(ITEMS) },
    { type: 'map' },
    { type: 'search', ...dice.someOf({ item: dice.pick(ITEMS) }) },
    { type: 'call', service: dice.between(1, 2) },
    { type: 'snoop' },
    { type: 'write', name, text: `Meet me at ${dice.int(12)}.` },
    { type: 'read' },
    { type: 'protect' },
    { type: 'challenge', name },
    { type: 'use', item: dice.pick(CHARMS) },
    { type: 'withdraw' },
    { type: 'ending', choice: dice.between(1, 4) },
    { type: 'quit' },
  ]);
}

/** What lies at hand, allowed or not: the rarer rejections need a particular neighbour or item. */
function actionsAtHand(player: string, { area }: FantasyLandView): FantasyLandAction[] {
  if (!area) return [];
  const commands: Command[] = [
    ...area.others.map(({ name }): Command => ({ type: 'challenge', name })),
    ...area.items.map((item): Command => ({ type: 'take', item })),
  ];
  return commands.map((command) => ({ type: 'command', player, command }));
}

/** Mostly what it takes to keep people playing, and otherwise any command or any of the host's actions. */
export function landAction(dice: Dice, turn: Turn<FantasyLandView, FantasyLandAction>): FantasyLandAction {
  const { player = PLAYERS[0], view, legal } = turn;
  if (!dice.oneIn(4)) {
    if (!view.you) return join(dice, player);
    if (!view.you.loggedIn) return { type: 'login', player, ...dice.someOf({ node: dice.int(9) }) };
  }
  if (dice.oneIn(4)) return hostAction(dice, player, view);
  if (legal.length > 0 && dice.oneIn(4)) return dice.pick(legal);
  const atHand = actionsAtHand(player, view);
  if (atHand.length > 0 && dice.oneIn(3)) return dice.pick(atHand);
  return { type: 'command', player, command: anyCommand(dice, view) };
}
