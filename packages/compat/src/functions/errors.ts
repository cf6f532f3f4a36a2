import type { Build } from '../builds';
import { GAMES } from '../games/all';
import { probe } from './probe';

/** Programs go by the code and the path. The message may change, as when it lists the options. */
function errorOf({ core }: Build, work: () => unknown) {
  try {
    work();
    return null;
  } catch (error) {
    if (!(error instanceof core.StepcadeError)) throw error;
    return { code: error.code, path: error.path };
  }
}

export const errorProbes = GAMES.map((game) =>
  probe({
    name: `${game.name} on malformed input`,
    runs: 1,
    input: () => null,
    call(build) {
      const engine = game.engine(build);
      const verdict = build.core.verifyReplay(engine, '{');
      return {
        seed: errorOf(build, () => engine.init(0.5)),
        option: errorOf(build, () => engine.init(1, { noSuchOption: 1 })),
        action: errorOf(build, () => engine.step(engine.init(1), { type: 'noSuchAction' })),
        json: errorOf(build, () => build.core.deserialize(engine, '{')),
        replay: verdict.ok || verdict.reason,
      };
    },
  }),
);
