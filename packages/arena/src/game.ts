import {
  type Bot,
  createRecorder,
  type Engine,
  type Replay,
  type Schedule,
  type Seed,
  type Step,
  StepcadeError,
  validate,
} from '@stepcade/core';
import { botSchema, fail, flag, messageOf, object, scheduleOf, seedSchema, text, total } from '@stepcade/core/internal';
import * as v from 'valibot';
import { botPlayer, type Player, replayPlayer } from './players';

/** A bot, or a person who hands in replays (text or parsed), one for each game. */
export type Entrant<View, Action> =
  | { readonly name: string; readonly bot: Bot<View, Action> }
  | { readonly name: string; readonly replays: readonly unknown[] };

/** What is the same for every entrant and game. */
export interface GameSettings<Config, State, Action> {
  readonly config?: Config;
  /** The most actions that an entrant may take in a game, or `Infinity`. By default 5,000, or no cap if no bot plays. */
  readonly maxActions?: number;
  /** What the host does, in place of the engine's own schedule. */
  readonly schedule?: Schedule<State, Action>;
  /** Whether to record the games. One that would outgrow a replay's limits is then cut short there. */
  readonly record?: boolean;
}

/** How one entrant did in one game. */
export interface GameResult {
  readonly entrant: string;
  readonly seed: Seed;
  /** A forfeited game scores 0, or less if it stood at less. */
  readonly score: number;
  /** How many actions the entrant took. */
  readonly actions: number;
  /** A game is cut short at the action cap, or where a submitted replay ends. It keeps its score. */
  readonly outcome: 'finished' | 'cut-short' | 'forfeit';
  /** Why the game was forfeited. */
  readonly reason?: string;
}

/** A game's result, and its replay if that was asked for. A forfeited game's replay ends before the fault. */
export interface PlayedGame<Config, Action> {
  readonly result: GameResult;
  readonly replay: Replay<Config, Action> | null;
}

/** A good bot can play for ever, but a replay ends by itself. Where both take part, one cap holds for all. */
export const defaultCap = (entrants: readonly object[]): number =>
  entrants.some((entrant) => 'bot' in entrant) ? 5000 : Infinity;

export const settingsEntries = {
  config: v.optional(v.unknown()),
  maxActions: v.optional(v.union([total(1), v.literal(Infinity)], 'an integer from 1 up, or Infinity')),
  schedule: v.optional(v.object({ next: v.function('a function') }, 'an object')),
  record: v.optional(flag()),
};

export const entrantSchema = v.pipe(
  object({
    name: text(1, 100),
    bot: v.optional(botSchema),
    replays: v.optional(v.array(v.unknown(), 'a list')),
  }),
  v.check(({ bot, replays }) => !bot !== !replays, 'either a bot or replays'),
);

const gameSchema = object({ entrant: entrantSchema, seed: seedSchema, ...settingsEntries });

/** Plays one game of a tournament. Use it to spread games over threads or machines, then {@link rankEntrants}. */
export function playGame<Config, State, Action, Event, View>(
  engine: Engine<Config, State, Action, Event, View>,
  game: NoInfer<GameSettings<Config, State, Action> & { readonly entrant: Entrant<View, Action>; readonly seed: Seed }>,
): PlayedGame<Config, Action> {
  const { seed } = validate(gameSchema, game, 'invalid-argument');
  const { entrant, maxActions = defaultCap([entrant]), schedule = scheduleOf(engine) } = game;
  const config = engine.parseConfig(game.config === undefined ? {} : game.config);
  const recorder = game.record ? createRecorder(engine, { seed, config, player: schedule.player }) : null;
  const board = recorder ?? unrecorded(engine, engine.init(seed, config));
  const player =
    'bot' in entrant && entrant.bot
      ? botPlayer(engine, entrant.bot, seed, schedule.player)
      : replayPlayer(engine, (entrant as { replays: readonly unknown[] }).replays, { seed, config, schedule });

  const { actions, outcome, reason } = referee(engine, board, player, schedule, maxActions);
  const { score } = engine.status(board.state, schedule.player);
  const result = { entrant: entrant.name, seed, score, actions, outcome };
  return {
    result: reason === undefined ? result : { ...result, score: Math.min(0, score), reason },
    replay: recorder?.replay() ?? null,
  };
}

interface Board<State, Action> {
  readonly state: State;
  step(action: Action): Step<State, unknown>;
}

function unrecorded<State, Action>(
  engine: { step(state: State, action: Action): Step<State, unknown> },
  start: State,
): Board<State, Action> {
  const board = {
    state: start,
    step(action: Action) {
      const result = engine.step(board.state, action);
      board.state = result.state;
      return result;
    },
  };
  return board;
}

function referee<Config, State, Action, Event, View>(
  engine: Engine<Config, State, Action, Event, View>,
  board: Board<State, Action>,
  player: Player<State, Action>,
  schedule: Schedule<State, Action>,
  maxActions: number,
): Pick<GameResult, 'actions' | 'outcome' | 'reason'> {
  let actions = 0;
  let sent = 0;
  const forfeit = (reason: string) => ({ actions, outcome: 'forfeit', reason }) as const;
  while (!engine.status(board.state, schedule.player).over) {
    const due = schedule.next(board.state, sent);
    if (due === 'end') break;
    try {
      if (due !== 'play') {
        const step = board.step(due);
        if (!step.ok) fail('invalid-argument', 'schedule', `the rules forbid its action ${sent} (${step.reason})`);
        sent++;
        continue;
      }
      const choice = actions < maxActions ? player(board.state, actions + sent) : undefined;
      if (choice === undefined) return { actions, outcome: 'cut-short' };
      if ('fault' in choice) return forfeit(choice.fault);
      if (engine.isPlayerAction?.(choice.action, schedule.player) === false) {
        return forfeit(`Action ${actions} is not the entrant's to take`);
      }
      const step = board.step(choice.action);
      if (!step.ok) return forfeit(`Action ${actions} is against the rules (${step.reason})`);
      actions++;
    } catch (error) {
      if (!(error instanceof StepcadeError)) throw error;
      if (error.code === 'too-large') return { actions, outcome: 'cut-short' };
      if (due !== 'play') throw error;
      return forfeit(messageOf(error));
    }
  }
  return { actions, outcome: 'finished' };
}
