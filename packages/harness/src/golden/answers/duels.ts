import { createDuel, fantasyLand, parseCommand, resolveEncounter } from '@stepcade/fantasy-land';

const fight = createDuel({
  items: {
    sword: { strength: 7, blockedBy: ['shield'], spent: false },
    sling: { strength: 5, blockedBy: ['helmet'] },
  },
});

export const duels = () =>
  [0, 9, 40].flatMap((experience) => [
    resolveEncounter({
      attacker: { resistance: 10, experience, items: ['siren-song', 'vines', 'vines'] },
      defender: { resistance: 12, experience: 5, items: ['wax-plugs'] },
      use: ['siren-song', 'vines', 'vines'],
    }),
    fight({
      attacker: { resistance: 20, experience, items: ['sword', 'sling', 'potion'] },
      defender: { resistance: 20, experience: 20, items: ['helmet'] },
      use: ['sword', 'sling', 'sword', 'sword'],
    }),
  ]);

const LINES = [
  'n',
  'GO South',
  'search for the siren song',
  'help',
  'write Old Tock: Hello, Zoë',
  'map',
  'use vines',
  'read',
  'dance',
];

/** What typed lines mean. The wording of an error may change. */
export function commands() {
  const view = fantasyLand.view(fantasyLand.init('golden'));
  return LINES.map((line) => {
    const parsed = parseCommand(line, view);
    return [line, parsed.type === 'error' ? { type: parsed.type } : parsed];
  });
}
