import type { Dice } from '../dice';
import { CHARMS, duelRules, ITEMS } from '../games/fantasy-land-options';
import { probe } from './probe';

const combatant = (dice: Dice) => ({
  resistance: dice.int(25),
  experience: dice.pick([0, 3, 99, 100]),
  items: dice.list(dice.int(5), () => dice.pick(ITEMS)),
});

const DROP_FILES = ['DOOR.SYS', 'DORINFO2.DEF', 'DOOR32.SYS'];

export const landProbes = [
  probe({
    name: 'resolveEncounter',
    runs: 300,
    input(dice) {
      const use = dice.list(dice.int(5), () => dice.pick(CHARMS));
      const attacker = combatant(dice);
      attacker.items.push(...use);
      return { duel: { attacker, defender: combatant(dice), use }, rules: duelRules(dice) };
    },
    call: ({ land }, { duel, rules }) => land.resolveEncounter(duel, rules),
  }),
  probe({
    name: 'generateWorld, checkWorld and drawMap',
    runs: 40,
    input: (dice) => ({ seed: dice.int(9999), options: dice.someOf({ name: 'Far', areas: dice.between(10, 200) }) }),
    call({ land }, { seed, options }) {
      const world = land.generateWorld(seed, options);
      return { generateWorld: world, checkWorld: land.checkWorld(world), drawMap: land.drawMap(world) };
    },
  }),
  probe({
    name: 'parseRobot and parseBanList',
    runs: 30,
    input(dice) {
      const lines = [' Cog ', dice.pick([...'MFmf']), '', dice.pick([...'SBGsbg']), 'Never.', 'Very well.'];
      return lines.join(dice.pick(['\n', '\r\n']));
    },
    call: ({ land }, text) => ({ parseRobot: land.parseRobot(text), parseBanList: land.parseBanList(text) }),
  }),
  probe({
    name: 'parseDropFile',
    runs: 30,
    input: (dice) => ({ name: dice.pick(DROP_FILES), lines: dice.list(52, () => dice.int(99)) }),
    call: ({ land }, { name, lines }) => land.parseDropFile(name, Buffer.from(lines.join('\r\n'))),
  }),
];
