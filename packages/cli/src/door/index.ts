import type { FantasyLandOptions } from '@stepcade/fantasy-land';
import type { BuiltIn, OwnPlay } from '../games/hosted';

const localPlay: OwnPlay = {
  flags: [
    ['--world <dir>', "fantasy-land: the world's folder (default: land in $STEPCADE_HOME or ~/.stepcade)"],
    ['--player <name>', 'fantasy-land: who you are (default: your user name)'],
  ],
  help: 'With --seed, --set, --config or --save and no --world, fantasy-land is a new, temporary world.',
  async run(flags, options) {
    const { playLocally } = await import('./visit/local');
    await playLocally(flags, options as FantasyLandOptions | undefined);
  },
};

export const fantasyLand: BuiltIn = {
  id: 'fantasy-land',
  load: () => import('@stepcade/fantasy-land'),
  play: localPlay,
  commands: {
    door: async () => (await import('./visit/command')).doorCommand,
    land: async () => (await import('./land')).landCommand,
  },
};
