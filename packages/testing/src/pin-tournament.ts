import { type GameResult, runTournament, type TournamentOptions } from '@stepcade/arena';
import { type AnyEngine, type Replay, serialize, validate } from '@stepcade/core';
import {
  describe,
  isSameJson,
  list,
  object,
  parseJson,
  printable,
  requireEngine,
  safeInteger,
  seedSchema,
  stepInPieces,
} from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import * as v from 'valibot';

const gameSchema = object({
  entrant: v.string('expected text'),
  seed: seedSchema,
  outcome: v.string('expected text'),
  /** Each action, with the score after it. */
  moves: v.array(v.strictTuple([v.unknown(), v.number('a number')], 'an action and a score'), 'a list'),
});

const pinSchema = object({
  format: v.literal(1),
  engine: v.string('expected text'),
  config: v.unknown(),
  maxActions: v.nullable(safeInteger(1)),
  games: list(gameSchema, 1, 1_000_000),
});

type PinnedGame = v.InferOutput<typeof gameSchema>;

interface Game {
  readonly result: GameResult;
  readonly replay: Replay;
}

/** Plays a tournament, and hands over each game as it ends. */
function playAll(engine: AnyEngine, options: TournamentOptions, take: (game: Game) => void) {
  return runTournament(engine, {
    ...options,
    record: true,
    onGame(game) {
      options.onGame?.(game);
      if (game.replay) take({ result: game.result, replay: game.replay });
    },
  });
}

/**
 * Plays a tournament, and writes down all that happened, for {@link assertTournament} to check later. Commit the text as
 * a file. It is JSON with a line for each action, so that a change shows in a diff.
 *
 * @param engine - A game of one player.
 * @param options - As for {@link arena.runTournament | runTournament}.
 * @returns The text. It holds each game's actions and scores and no state, so it outlasts any change that leaves the
 *   games alone.
 * @throws {@link core.StepcadeError} as `runTournament` does.
 *
 * @example
 * ```ts
 * import { pinTournament } from 'stepcade/testing';
 * import { bcts, tetromino } from 'stepcade/tetromino';
 *
 * const pinned = pinTournament(tetromino, { entrants: [{ name: 'mine', bot: bcts }], seeds: [0, 1], maxActions: 20 });
 * console.log(JSON.parse(pinned).games.length); // => 2
 * ```
 *
 * @category Testing with games
 */
export function pinTournament<E extends AnyEngine>(engine: E, options: TournamentOptions<E>): string;
export function pinTournament(engine: AnyEngine, options: TournamentOptions): string {
  const games: string[] = [];
  const { config, maxActions } = playAll(engine, options, ({ result: { entrant, seed, outcome }, replay }) => {
    let state = engine.init(seed, replay.config);
    const moves = replay.actions.map((action) => {
      state = stepInPieces(engine, state, action).state;
      return serialize([action, engine.status(state, replay.player).score]);
    });
    games.push(withLines({ entrant, seed, outcome }, 'moves', moves));
  });
  return `${withLines({ format: 1, engine: engine.id, config, maxActions }, 'games', games)}\n`;
}

/** The JSON of an object with one more field: a list of texts that are JSON already, each on its own line. */
const withLines = (fields: object, name: string, items: readonly string[]) =>
  `${JSON.stringify(fields).slice(0, -1)},"${name}":[\n${items.join(',\n')}\n]}`;

/**
 * Plays a pinned tournament again, and asserts that every game goes as it did. A failure names the entrant, the seed and
 * the first action that differs, draws the board, and says whether the bot or the rules have changed.
 *
 * @param engine - The game as it is now.
 * @param pinned - What {@link pinTournament} returned. It gives the seeds, the options and the cap on actions.
 * @param options - The `entrants` as they are now, with the same names, and any `schedule` or `limits` that they had.
 * @throws An `Error` if a game differs. A {@link core.StepcadeError} `invalid-argument`, if the text is no pinned
 *   tournament of this game and these entrants.
 *
 * @example
 * ```ts
 * import { assertTournament, pinTournament } from 'stepcade/testing';
 * import { bcts, random, tetromino } from 'stepcade/tetromino';
 *
 * const pinned = pinTournament(tetromino, { entrants: [{ name: 'mine', bot: bcts }], seeds: [0], maxActions: 20 });
 * assertTournament(tetromino, pinned, { entrants: [{ name: 'mine', bot: bcts }] });
 *
 * try {
 *   assertTournament(tetromino, pinned, { entrants: [{ name: 'mine', bot: random }] });
 * } catch (error) {
 *   console.log(`${error}`); // => Error: "mine" on seed 0 differs at action 0: the bot chose otherwise. …
 * }
 * ```
 *
 * @category Testing with games
 */
export function assertTournament<E extends AnyEngine>(
  engine: E,
  pinned: string,
  options: Pick<TournamentOptions<E>, 'entrants' | 'schedule' | 'limits'>,
): void;
export function assertTournament(engine: AnyEngine, pinned: string, options: Partial<TournamentOptions>): void {
  requireEngine(engine);
  const { entrants } = validate(optionsSchema, options, 'invalid-argument');
  const pin = validate(pinSchema, parseJson(pinned), 'invalid-argument', 'pinned');
  if (pin.engine !== engine.id) fail('invalid-argument', 'pinned', `it is a tournament of ${describe(pin.engine)}`);
  const names = [...new Set(pin.games.map(({ entrant }) => entrant))];
  if (!isSameJson([...names].sort(), entrants.map(({ name }) => name).sort())) {
    fail('invalid-argument', 'entrants', `expected those that were pinned: ${printable(names.join(', '))}`);
  }

  for (const game of pin.games) {
    const entrant = options.entrants?.filter(({ name }) => name === game.entrant) ?? [];
    const settings = { config: pin.config, maxActions: pin.maxActions ?? Infinity, seeds: [game.seed] };
    playAll(engine, { ...options, ...settings, entrants: entrant }, (now) => requireSame(engine, game, now));
  }
}

const optionsSchema = object({
  entrants: v.array(v.object({ name: v.string('expected text') }, 'an object'), 'a list'),
  schedule: v.optional(v.unknown()),
  limits: v.optional(v.unknown()),
});

/** The pinned actions are tried on today's rules first, since a bot that meets other rules will choose otherwise too. */
function requireSame(engine: AnyEngine, { entrant, seed, outcome, moves }: PinnedGame, { result, replay }: Game): void {
  const states = [engine.init(seed, replay.config)];

  function differs(at: number, cause: string, before: string, now: string): never {
    const board = engine.render(engine.view(states[at], replay.player));
    const headline = `${describe(entrant)} on seed ${describe(seed)} differs at action ${at}: ${cause}.`;
    throw new Error(`${headline}\n\nPinned: ${before}\nNow:    ${now}\n\nThe board before it:\n${board}`);
  }

  for (const [at, [action, score]] of moves.entries()) {
    const step = stepInPieces(engine, states[at], action);
    const now = engine.status(step.state, replay.player).score;
    const effect = step.ok ? `leads to a score of ${now}` : `is against the rules (${step.reason})`;
    if (!step.ok || now !== score) {
      differs(at, 'the rules have changed', `${serialize(action)} leads to a score of ${score}`, `it ${effect}`);
    }
    states.push(step.state);
  }

  const at = moves.findIndex(([action], index) => !isSameJson(action, replay.actions[index]));
  if (at < 0 && moves.length === replay.actions.length && outcome === result.outcome) return;
  const first = at < 0 ? moves.length : at;
  const ending = result.reason === undefined ? result.outcome : `${result.outcome}: ${result.reason}`;
  const before = first < moves.length ? serialize(moves[first][0]) : `no more actions (${outcome})`;
  const now = first < replay.actions.length ? serialize(replay.actions[first]) : `no more actions (${ending})`;
  const wasOver = first === moves.length && outcome === 'finished';
  const isOver = first === replay.actions.length && result.outcome === 'finished';
  differs(first, wasOver === isOver ? 'the bot chose otherwise' : 'the rules have changed', before, now);
}
