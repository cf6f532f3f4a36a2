import type { AnyEngine, Random, StateOf } from '@stepcade/core';
import { openStream, seedKey, validate } from '@stepcade/core';
import { object, requireEngine, safeInteger, typeOf } from '@stepcade/core/internal';
import fc from 'fast-check';
import * as v from 'valibot';
import { legalMeansAccepted, scoreNeverFalls, seatsAgree, ticksAddUp } from './laws/playing';
import { deterministic, plainJson, pure } from './laws/purity';
import { eventsKeepSecrets, imaginedStatesFit, viewsKeepSecrets } from './laws/secrets';
import { replaysVerify, resumable } from './laws/storing';
import { stepsOf, type Trial } from './laws/trial';
import { type PlayOptions, playFields, playthroughs } from './playthroughs';

/**
 * The options of {@link laws}: how many games to try, and how to generate them.
 *
 * @category Testing an engine
 */
export interface LawOptions<E extends AnyEngine = AnyEngine> extends PlayOptions<E> {
  /**
   * Returns a copy of the state with whatever `player` may not know changed, such as others' hands. Only this tells
   * the laws what is secret, so without it there is no law "views keep secrets".
   */
  readonly disguise?: (state: StateOf<E>, player: string | undefined, random: Random) => StateOf<E>;
  /**
   * Event types that must each occur in some game. This adds a check, "every event occurs", which shows that the games
   * reach the rules that you care about.
   */
  readonly events?: readonly string[];
  /**
   * How many games each law is tried on, from 1 up.
   * @defaultValue `25`
   */
  readonly runs?: number;
  /**
   * fast-check's seed. It is fixed, so a test passes or fails the same way every time; change it to try other games.
   * @defaultValue `1`
   */
  readonly seed?: number;
}

/**
 * One property test, ready for a test runner: `test(law.name, law.check)`.
 *
 * @category Testing an engine
 */
export interface Law {
  /** The test's title, such as `deterministic`. */
  readonly name: string;
  /** Runs the test. If the engine breaks the law, it throws an `Error` with the shortest failing game that it finds. */
  readonly check: () => void;
}

const optionsSchema = object({
  ...playFields,
  disguise: v.optional(v.function('a function')),
  events: v.optional(v.array(v.string('expected text'), 'a list')),
  runs: v.optional(safeInteger(1), 25),
  seed: v.optional(v.number('a number'), 1),
});

const LAWS: Record<string, (trial: Trial) => void> = {
  deterministic,
  pure,
  'plain JSON': plainJson,
  resumable,
  'ticks add up': ticksAddUp,
  'legal means accepted': legalMeansAccepted,
  'replays verify': replaysVerify,
};

/**
 * Makes the conformance tests of an engine: the properties on which saves, replays, bots and online play rely, each
 * tried on generated games.
 *
 * | Law | It requires that |
 * | --- | --- |
 * | deterministic | The same seed, options and actions give the same game |
 * | pure | No function changes its arguments, and changing a view changes no state |
 * | plain JSON | A state holds nothing that JSON would lose |
 * | resumable | A game that is saved and loaded goes on the same |
 * | ticks add up | One long tick does the same as several short ones |
 * | legal means accepted | Every listed action is accepted, and a rejected one has no effect |
 * | replays verify | A game's replay verifies, and a forged one does not |
 * | views hide the seed | Without `disguise`: no view or list of legal actions depends on the key of the random streams |
 * | views keep secrets | With `disguise`: nor does any depend on what it changes |
 * | events keep secrets | With `disguise`, or `seats` and `imagine`: no visible event tells what stays secret after it |
 * | imagined states fit | With `imagine`: its state is a valid save with the same view and legal actions |
 * | the score never falls | With `scoreNeverFalls`: no action lowers a score |
 * | seats agree | With `seats`: movers and winners are seats, and a mover has a legal action |
 *
 * @param engine - The engine to test.
 * @param options - How many games to try, and how to play them. Random play seldom gets far, so add `bots`.
 * @returns The laws that apply to this engine. None runs until its `check` is called.
 * @throws {@link core.StepcadeError} `invalid-argument` for a bad or unknown option.
 * @see [The contract](../../../docs/contract.md)
 *
 * @example
 * ```ts
 * import { columns, greedy } from 'stepcade/columns';
 * import { laws } from 'stepcade/testing';
 *
 * const all = laws(columns, { configs: [{}, { width: 4 }], bots: [greedy], runs: 2, length: 10 });
 * console.log(all.map(({ name }) => name)); // => [ 'deterministic', 'pure', 'plain JSON', … ]
 * all[0].check(); // throws if the law is broken
 * ```
 *
 * @category Testing an engine
 */
export function laws<E extends AnyEngine>(engine: E, options?: LawOptions<E>): Law[];
export function laws(engine: AnyEngine, options: LawOptions = {}): Law[] {
  requireEngine(engine);
  const { runs, seed } = validate(optionsSchema, options, 'invalid-argument');
  const { configs, bots, players, extraActions, length } = options;
  const games = playthroughs(engine, { configs, bots, players, extraActions, length });
  const parameters = { numRuns: runs, seed };
  const entrant = engine.schedule?.player === undefined ? [] : [engine.schedule.player];
  const trialOf = (game: Trial['game']): Trial => ({
    engine,
    options,
    game,
    viewers: [undefined, ...(options.players ?? engine.seats?.(engine.init(game.seed, game.config)) ?? entrant)],
    random: openStream(seedKey(game.seed), 'laws'),
  });

  const inForce = {
    ...LAWS,
    [options.disguise ? 'views keep secrets' : 'views hide the seed']: viewsKeepSecrets,
    ...((options.disguise || (engine.seats && engine.imagine)) && { 'events keep secrets': eventsKeepSecrets }),
    ...(engine.imagine && { 'imagined states fit': imaginedStatesFit }),
    ...(engine.scoreNeverFalls && { 'the score never falls': scoreNeverFalls }),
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
