import type { AnyEngine, Engine, Random } from '@stepcade/core';
import { openStream, seedKey } from '@stepcade/core';
import fc from 'fast-check';
import { deterministic } from './laws/deterministic';
import { imaginedStatesFit } from './laws/imagined';
import { legalMeansAccepted } from './laws/legal';
import { plainJson } from './laws/plain-json';
import { pure } from './laws/pure';
import { replaysVerify } from './laws/replays';
import { resumable } from './laws/resumable';
import { seatsAgree } from './laws/seats';
import { viewsKeepSecrets } from './laws/secrets';
import { ticksAddUp } from './laws/ticks';
import { stepsOf, type Trial } from './laws/trial';
import { type PlayOptions, playthroughs, typeOf } from './playthroughs';

/** How the laws are tried. */
export interface LawOptions<Config, State, Action, View> extends PlayOptions<Config, State, Action, View> {
  /**
   * Returns the state with whatever `player` may not know changed, such as coming pieces or others' hands.
   * The key of its random streams is changed for you.
   */
  readonly disguise?: (state: State, player: string | undefined, random: Random) => State;
  /** Event types that the games must show between them. This adds a check that the laws were tried on real play. */
  readonly events?: readonly string[];
  /** Games for each law, 25 by default. */
  readonly runs?: number;
  /** fast-check's seed. It is fixed by default, so that a test passes or fails the same way every time. */
  readonly seed?: number;
}

/** One law, ready to hand to a test runner. */
export interface Law {
  readonly name: string;
  /** Throws, with the shortest game that it could find, if the engine breaks the law. */
  readonly check: () => void;
}

const LAWS: Record<string, (trial: Trial) => void> = {
  deterministic,
  pure,
  'plain JSON': plainJson,
  resumable,
  'ticks add up': ticksAddUp,
  'legal means accepted': legalMeansAccepted,
  'views keep secrets': viewsKeepSecrets,
  'replays verify': replaysVerify,
};

/** The laws for an engine, each as a property over generated games: eight, and one each for `imagine` and `seats`. */
export function laws<Config, State, Action, Event, View>(
  engine: Engine<Config, State, Action, Event, View>,
  options: NoInfer<LawOptions<Config, State, Action, View>> = {},
): Law[] {
  const games = playthroughs(engine, options);
  const parameters = { numRuns: options.runs ?? 25, seed: options.seed ?? 1 };
  const entrant = engine.schedule?.player === undefined ? [] : [engine.schedule.player];
  const trialOf = (game: Trial['game']): Trial => ({
    engine: engine as AnyEngine,
    options: options as Trial['options'],
    game,
    viewers: [
      undefined,
      ...(options.players ?? engine.seats?.(engine.init(game.seed, game.config as Config)) ?? entrant),
    ],
    random: openStream(seedKey(game.seed), 'laws'),
  });

  const inForce = {
    ...LAWS,
    ...(engine.imagine && { 'imagined states fit': imaginedStatesFit }),
    ...(engine.seats && { 'seats agree': seatsAgree }),
  };
  const all = Object.entries(inForce).map(([name, law]) => ({
    name,
    check() {
      const property = fc.property(games, (game) => law(trialOf(game)));
      fc.assert(property, { ...parameters, includeErrorInReport: true });
    },
  }));
  if (!options.events) return all;

  function check() {
    const missing = new Set<unknown>(options.events);
    for (const game of fc.sample(games, parameters)) {
      for (const { result } of stepsOf(trialOf(game))) for (const event of result.events) missing.delete(typeOf(event));
    }
    if (missing.size > 0) throw new Error(`No game had these events: ${[...missing].join(', ')}`);
  }
  return [...all, { name: 'every event occurs', check }];
}
