// Moves for the seats that nobody plays in time: by the seat's own bot, else by the stand-in, else at random.
import type { Random } from '@stepcade/core';
import { anyLegal, askerOf, isPromise, type Referee, streamAt, ticksIn } from '@stepcade/core/internal';
import { type Chair, legalFor } from './chairs';
import type { RoomBot, RoomOptions } from './types';

const BOT_MS = 10_000;

/** One choice that is being made for a seat. It lapses when the seat acts, or its turn ends. */
interface Errand {
  readonly moment: string;
  /** Those who are still to be tried. The first has been asked, if `askedAt` is set. */
  readonly bots: readonly RoomBot[];
  askedAt: number | null;
  answer?: { readonly action: unknown } | { readonly error: unknown };
}

interface Surroundings {
  /** The seat's name for people. */
  readonly name: string;
  /** Called when an answer has come later. */
  wake(): void;
}

export type Deputy = ReturnType<typeof createDeputy>;

export function createDeputy(referee: Referee, chair: Chair, options: RoomOptions, { name, wake }: Surroundings) {
  const { engine } = referee;
  const { seat } = chair;
  const { turnMs, standIn, pace = 20, onBotError } = options;
  const own = options.bots && Object.hasOwn(options.bots, name) ? options.bots[name] : undefined;
  const askers = new Map<RoomBot, ReturnType<typeof askerOf<{ error: unknown }>>>();
  let random: Random | undefined;
  let errand: Errand | null = null;
  let restingTicks = pace;

  function ask(asked: Errand, time: number): void {
    const [bot] = asked.bots;
    random ??= streamAt(referee, seat);
    const asker = askers.get(bot) ?? askerOf(bot, seat, random, (error) => ({ error }));
    askers.set(bot, asker);
    asked.askedAt = time;
    const legal = engine.realTime ? engine.legalActions(referee.state, seat) : legalFor(referee, chair);
    const answer = asker(engine.view(referee.state, seat), legal);
    if (!isPromise(answer)) {
      asked.answer = answer;
      return;
    }
    answer.then((late) => {
      asked.answer = late;
      if (asked === errand) wake();
    });
  }

  /** Throws if the answer cannot be played. In real time the game moves on under a bot, so that is no fault. */
  function play(answer: NonNullable<Errand['answer']>): void {
    if ('error' in answer) throw answer.error;
    const action = engine.parseAction(answer.action);
    const ticks = engine.realTime ? ticksIn(action) : 0;
    restingTicks = ticks || pace;
    if (ticks > 0) return;
    const step = referee.act(seat, action);
    if (!step.ok && !engine.realTime) throw new Error(`The bot's action is against the rules (${step.reason})`);
  }

  function errandAt(time: number, isEmpty: boolean): Errand | null {
    const moment = `${chair.turn} ${chair.count} ${isEmpty}`;
    if (errand?.moment === moment) return errand;
    const isBots = own !== undefined && isEmpty;
    const isDue = isBots ? !engine.realTime || restingTicks <= 0 : time - chair.since >= (turnMs ?? Infinity);
    if (!isDue) return null;
    const bots = [isBots ? own : undefined, standIn, anyLegal].filter((bot) => bot !== undefined);
    return { moment, bots, askedAt: null };
  }

  return {
    hasBot: own !== undefined,

    rest(ticks: number): void {
      restingTicks -= ticks;
    },

    /** Makes the seat's move if it is due and ready, and returns whether it did. `isEmpty`: nobody is connected to it. */
    move(time: number, isEmpty: boolean): boolean {
      errand = chair.isToMove && (own || turnMs) ? errandAt(time, isEmpty) : null;
      while (errand && errand.bots.length > 0) {
        try {
          if (errand.askedAt === null) ask(errand, time);
          const isLate = time - (errand.askedAt ?? time) >= (turnMs ?? BOT_MS);
          if (!errand.answer && !isLate) return false;
          play(errand.answer ?? { error: new Error('The bot gave no answer in time') });
        } catch (error) {
          errand = { moment: errand.moment, bots: errand.bots.slice(1), askedAt: null };
          onBotError?.(error, name);
          continue;
        }
        errand = null;
        return true;
      }
      return false;
    },
  };
}
