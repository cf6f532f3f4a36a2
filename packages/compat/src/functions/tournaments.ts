import { GAMES } from '../games/all';
import { probe } from './probe';

export const tournamentProbes = GAMES.map((game) =>
  probe({
    name: `runTournament of ${game.name}`,
    runs: 3,
    input: (dice, release) => ({
      config: dice.oneIn(3) ? {} : game.options(dice, release),
      seeds: [dice.int(256), `final ${dice.int(99)}`],
      maxActions: game.length,
    }),
    call(build, settings) {
      const entrants = Object.entries(game.bots(build)).map(([name, bot]) => ({ name, bot }));
      const replays: unknown[] = [];
      const tournament = build.arena.runTournament(game.engine(build), {
        ...settings,
        entrants,
        record: true,
        onGame: ({ replay }) => replays.push(replay),
      });
      return { ...tournament, replays };
    },
  }),
);
