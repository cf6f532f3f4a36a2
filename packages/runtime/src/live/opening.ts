import { type AnyEngine, engineFor, type Seed, StepcadeError, verifyReplay } from '@stepcade/core';
import { fail } from '@stepcade/core/kit';

interface Wanted {
  readonly seed?: Seed;
  readonly config?: unknown;
  readonly resume?: unknown;
  readonly player?: string;
}

/** The game to play, and what has been played of it. */
interface Opening<E, Config, Action> {
  readonly engine: E;
  readonly seed: Seed;
  readonly config: Config;
  readonly player: string | undefined;
  readonly actions: readonly Action[];
}

/** A new game, or the one that a replay holds. */
export function openingOf<E extends AnyEngine, Config, Action>(engine: E, wanted: Wanted): Opening<E, Config, Action> {
  const { seed, config, resume, player } = wanted;
  if (resume === undefined || resume === null) {
    if (!('seed' in wanted)) fail('invalid-argument', 'seed', 'it is missing');
    const options = engine.parseConfig(config === undefined ? {} : config) as Config;
    return { engine, seed: seed as Seed, config: options, player, actions: [] };
  }
  // A live game records whatever its play costs, so a limit on work could only lose it.
  const verdict = verifyReplay(engine, resume, {
    seed,
    config: config ?? 'any',
    schedule: 'any',
    limits: { work: Infinity },
  });
  if (!verdict.ok) {
    const { reason, message } = verdict;
    const code = reason === 'too-large' || reason === 'unsupported' ? reason : 'invalid-replay';
    throw new StepcadeError(code, `Cannot resume the game. ${message}`, 'resume');
  }
  const { replay } = verdict;
  return {
    engine: engineFor(engine, replay),
    seed: replay.seed,
    config: replay.config as Config,
    player: player ?? replay.player,
    actions: replay.actions as readonly Action[],
  };
}
