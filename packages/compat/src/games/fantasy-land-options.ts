import type { Charm, DuelRules, FantasyLandOptions, Item, Robot } from 'stepcade/fantasy-land';
import type { Build } from '../builds';
import type { Dice } from '../dice';

export const CHARMS: readonly Charm[] = [
  'spark',
  'ember',
  'mirage',
  'lullaby',
  'thunderbolt',
  'frost',
  'siren-song',
  'vines',
];

export const ITEMS: readonly Item[] = [
  ...CHARMS,
  'damp-cloak',
  'true-sight',
  'wax-plugs',
  'force-field',
  'hearthstone',
  'sickle',
];

export const ROBOT: Robot = { name: 'Cog', side: 'moon', seeks: 'both', unwilling: 'Never.', willing: 'Very well.' };

export const duelRules = (dice: Dice): DuelRules =>
  dice.someOf({
    strengths: { [dice.pick(CHARMS)]: dice.between(1, 12) },
    blockPoints: dice.int(90),
    expertAt: dice.between(1, 4),
  });

export function landOptions(dice: Dice, release: Build): FantasyLandOptions {
  const { generateWorld, lanternIsles, thistledown } = release.land;
  // Players seldom meet in a large world.
  const isSmall = !dice.oneIn(5);
  return {
    world: isSmall ? generateWorld(dice.int(1000), { areas: 10 }) : dice.pick([thistledown, lanternIsles]),
    items: dice.between(20, 70),
    curses: { above: dice.pick([100, 300, 1500]), oneIn: 2, seriousOneIn: 2, cost: dice.int(400) },
    ...duelRules(dice),
    ...dice.someOf<FantasyLandOptions>({
      robots: [ROBOT],
      season: 'continuous',
      retention: false,
      aliases: false,
      banList: ['toad'],
      portraits: false,
      keepRobotMail: true,
      historyLength: dice.int(8),
      highScoreLength: dice.between(1, 4),
      turnsPerDay: dice.between(4, 20),
      makeUpDays: dice.int(4),
      absentDays: dice.between(1, 5),
      startingScore: dice.pick([0, 900, 3000]),
      resistance: dice.between(1, 12),
      handSize: dice.between(1, 7),
      defensiveLimit: dice.between(1, 3),
      robotItems: dice.int(7),
      costs: { map: dice.int(30), defensiveItem: dice.int(9), reader: 3, teleport: 4, protection: 100 },
      searchTurns: dice.int(4),
      endingPoints: dice.int(900),
      experiencePerWin: dice.int(5),
      winsPerOpponent: dice.between(1, 3),
      paidBlocks: dice.int(3),
    }),
  };
}
