// A game in play at the terminal, whether the clock or a schedule moves it on.
import { type Bot, createRecorder, type KeyMap, type Replay, type Schedule, type Seed } from '@stepcade/core';
import { botStream, seatsToMove, ticksIn } from '@stepcade/core/internal';
import { createClock, createLiveGame } from '@stepcade/runtime';
import { failCommand } from '../failure';
import type { HostedGame } from '../games/hosted';

/** The bot in the second of two seats. In a demo it takes both. */
export interface Opponent {
  readonly name: string;
  readonly bot: Bot<unknown, unknown>;
  readonly pace: number;
  readonly seats: readonly string[];
}

export interface Sitting {
  readonly seed: Seed;
  readonly config: unknown;
  readonly keys?: KeyMap<unknown>;
  /** The game's first bot plays. */
  readonly demo: boolean;
  readonly opponent?: Opponent;
}

export interface Session {
  getSnapshot(): { readonly view: unknown; readonly over: boolean; readonly winners?: readonly string[] };
  /** The legal actions that are the player's to choose. */
  choices(): readonly unknown[];
  frame(now: number): void;
  /** Says whether the game has a use for the key. */
  press(key: string): boolean;
  dispatch(action: unknown): void;
  pause(): void;
  resume(): void;
  replay(): Replay;
}

export const startSession = (game: HostedGame, sitting: Sitting): Session =>
  game.engine.schedule ? scheduledSession(game, game.engine.schedule, sitting) : clockedSession(game, sitting);

function castOf({ bots, defaultBots, pace }: HostedGame, { keys, demo, opponent }: Sitting) {
  if (demo) return { pilot: { bot: opponent?.bot ?? bots[defaultBots[0]], pace: opponent?.pace ?? pace } };
  if (!opponent) return { keys };
  const [own, other] = opponent.seats;
  return { keys, player: own, pilot: { bot: opponent.bot, pace: opponent.pace, player: other } };
}

function clockedSession(game: HostedGame, sitting: Sitting): Session {
  const { engine } = game;
  const cast = castOf(game, sitting);
  const live = createLiveGame(engine, { seed: sitting.seed, config: sitting.config, ...cast });
  function choices(): readonly unknown[] {
    if (cast.player !== undefined && !seatsToMove(engine, live.state).includes(cast.player)) return [];
    return engine
      .legalActions(live.state, cast.player)
      .filter((action) => engine.realTime === false || !ticksIn(action));
  }
  return {
    ...live,
    choices,
    press(key) {
      const isUsed = live.keyDown(key);
      live.keyUp(key); // a terminal reports no releases, and repeats by itself
      return isUsed;
    },
  };
}

/** The host acts exactly as in a tournament, so that the score can enter a list. No clock gives ticks. */
function scheduledSession(game: HostedGame, schedule: Schedule<unknown, unknown>, sitting: Sitting): Session {
  const { engine } = game;
  const { player } = schedule;
  const { seed, config, keys = {}, demo } = sitting;
  const recorder = createRecorder(engine, { seed, config, schedule, limits: { work: Infinity } });
  const choices = () => engine.legalActions(recorder.state, player);
  const view = () => engine.view(recorder.state, player);
  const clock = createClock();
  const choose = demo ? game.bots[game.defaultBots[0]]() : null;
  const random = botStream(seed);
  let sent = 0;
  let waited = 0;

  /** Lets the host act until it is the player's turn, and says whether the game is over. */
  function runHost(): boolean {
    while (!engine.status(recorder.state, player).over) {
      const due = schedule.next(recorder.state, sent);
      if (due === 'play') return false;
      if (due === 'end') break;
      const step = recorder.step(due);
      if (!step.ok) failCommand(`The rules forbid action ${sent} of the game's schedule (${step.reason})`);
      sent++;
    }
    return true;
  }

  let over = runHost();

  function dispatch(action: unknown): void {
    if (!over && recorder.step(action).ok) over = runHost();
  }

  return {
    getSnapshot: () => ({ view: view(), over }),
    choices,
    frame(now) {
      waited += clock.advance(now);
      if (!choose || over || waited <= game.pace) return;
      waited = 0;
      dispatch(choose(view(), choices(), random));
    },
    press(key) {
      const control = Object.values(keys).find((each) => each.keys.includes(key));
      if (!control || demo) return false;
      dispatch(control.action);
      return true;
    },
    dispatch,
    pause: clock.pause,
    resume: clock.resume,
    replay: recorder.replay,
  };
}
