// Has entrants play a game to its end: alone, in turns or all at once, and whether they answer now or later.
import { StepcadeError, TICKS_PER_SECOND, type Tick } from '@stepcade/core';
import { anyLegal, messageOf, type Referee, type Seat, stepInPieces, ticksIn } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import { type Choice, type Fault, seatBot } from './bots';

/** Play that may have to wait for bots. It yields each promised choice, and gets the choice back. */
export type Play<Result> = Generator<Promise<Choice>, Result, Choice>;

/** A seat, and whoever has taken it. */
export interface Player {
  readonly seat: Seat;
  /** Returns nothing once there is no more to play. */
  choose(state: unknown): Choice | Promise<Choice> | undefined;
  /** How many of its actions count towards the cap. */
  actions: number;
  /** The plain ticks that it has sent in a row. */
  waited: number;
  /** Why it left the game, and in which round. */
  exit?: Fault & { readonly round: number };
}

export const playerAt = (seat: Seat, choose: Player['choose']): Player => ({ seat, choose, actions: 0, waited: 0 });

interface Terms {
  readonly maxActions: number;
  /** The ticks after each round of a real-time match. A player who is alone sends their own. */
  readonly pace?: number;
}

/**
 * Plays in rounds: all who are to move choose on one state, their actions apply in seat order, and time passes. It
 * stops when the game is over, when it is `cut-short`, or when faults have left nobody to play against.
 */
export function* playOut(referee: Referee, players: readonly Player[], terms: Terms): Play<'stopped' | 'cut-short'> {
  const { maxActions, pace } = terms;
  try {
    referee.start();
    for (let round = 0; !referee.isOver(); round++) {
      const movers = moversAmong(referee, players, pace);
      const isCapped = pace ? round >= maxActions : movers.some(({ actions }) => actions >= maxActions);
      if (isCapped) return 'cut-short';

      const choices: Choice[] = [];
      for (const mover of movers) {
        const asked = mover.choose(referee.state);
        if (asked === undefined) return 'cut-short';
        choices.push(asked instanceof Promise ? yield asked : asked);
      }
      const faults = playRound(referee, movers, choices, pace !== undefined);
      if (faults) {
        dismiss(referee, faults, round);
        if (players.filter(({ exit }) => !exit).length < 2) break;
      }
      if (pace) referee.tick(pace);
    }
  } catch (error) {
    if (!isTooLarge(error)) throw error;
    return 'cut-short';
  }
  return 'stopped';
}

function moversAmong(referee: Referee, players: readonly Player[], pace: number | undefined): readonly Player[] {
  if (players.length === 1) return players;
  const due = referee.toMove();
  if (due.length === 0 && !pace) fail('invalid-argument', 'engine', 'its game is not over, yet no seat is to move');
  return players.filter(({ seat }) => due.includes(seat));
}

type Faults = readonly (readonly [Player, Fault])[];

/** Returns the faults, if there are any. Where several choose at once, each is judged on the state that they all saw. */
function playRound(referee: Referee, movers: readonly Player[], choices: readonly Choice[], isPaced: boolean) {
  const isAlone = movers.length === 1;
  const checked = choices.map((choice, at) => judge(referee, movers[at], choice, { isPaced, plays: isAlone }));
  let faults: Faults | undefined;
  for (const [at, choice] of checked.entries())
    if ('fault' in choice) faults = [...(faults ?? []), [movers[at], choice]];
  const endsTheGame = faults && referee.seats.length === 2;
  if (endsTheGame) return faults;

  for (const [at, choice] of checked.entries()) {
    if ('fault' in choice) continue;
    // If another's action has made it illegal since, it is dropped.
    if (!isAlone && !referee.isOver()) referee.act(movers[at].seat, choice.action);
    count(movers[at], choices[at], isPaced);
  }
  return faults;
}

/** Checks a choice, and with `plays` plays it too. Some actions are malformed only in their game. */
function judge(referee: Referee, player: Player, choice: Choice, how: { isPaced: boolean; plays: boolean }): Choice {
  if ('fault' in choice) return choice;
  const { engine, state } = referee;
  try {
    const action = engine.parseAction(choice.action);
    const isPass = how.isPaced && ticksIn(action) > 0;
    if (isPass) return { action };
    if (!referee.may(player.seat, action)) return { fault: `Action ${player.actions} is not the entrant's to take` };
    const step = how.plays ? referee.take(player.seat, action) : stepInPieces(engine, state, action);
    return step.ok ? { action } : { fault: `Action ${player.actions} is against the rules (${step.reason})` };
  } catch (error) {
    if (!(error instanceof StepcadeError) || isTooLarge(error) || error.path === 'schedule') throw error;
    return { fault: messageOf(error) };
  }
}

/** To wait by the tick that `legal` lists must cost no more than to say how long, so a second of those is one action. */
function count(player: Player, choice: Choice, isPaced: boolean): void {
  const action = 'action' in choice ? choice.action : undefined;
  const isPlainTick = !isPaced && ticksIn(action) > 0 && (action as Tick).n === undefined;
  if (!isPlainTick || player.waited % TICKS_PER_SECOND === 0) player.actions++;
  player.waited = isPlainTick ? player.waited + 1 : 0;
}

/** A stand-in plays each seat on, so that the others' ranks mean something. */
function dismiss(referee: Referee, faults: Faults, round: number): void {
  for (const [player, fault] of faults) {
    if (player.exit) fail('invalid-argument', 'engine', `a stand-in cannot play what it lists. ${fault.fault}`);
    player.exit = { ...fault, round };
    player.choose = seatBot(referee, player.seat, anyLegal);
  }
}

/** Whether a recorded game has reached a replay's limits. */
const isTooLarge = (error: unknown): boolean => error instanceof StepcadeError && error.code === 'too-large';

const TOO_LATE = { fault: 'The bot is async, so it needs runTournamentAsync or runMatchesAsync' };

/** Plays to the end at once. A bot that makes it wait forfeits. */
export function finishNow<Result>(play: Play<Result>): Result {
  let next = play.next();
  while (!next.done) next = play.next(TOO_LATE);
  return next.value;
}

/** Plays to the end, and waits for each bot that needs it. */
export async function finishLater<Result>(play: Play<Result>): Promise<Result> {
  let next = play.next();
  while (!next.done) next = play.next(await next.value);
  return next.value;
}
