import type { AnyEngine, Step } from '@stepcade/core';
import { object, timingFields } from '@stepcade/core/internal';
import * as v from 'valibot';
import { kindOf } from './controls';

/**
 * Auto-repeat of held keys, or handling: DAS (delayed auto shift) and ARR (auto repeat rate). Times are in ticks of
 * 1/60 s. It is plain JSON, to store as a player's settings.
 *
 * It applies to the controls that have `repeats`. Each takes its timing from `controls`, else from its entry in the key
 * map, else from `delay` and `interval`, else from the game's rules if they have a say, as tetromino's `nes` does.
 *
 * @example
 * ```ts
 * import { createLiveGame, type Repeat } from 'stepcade/runtime';
 * import { keyMap, tetromino } from 'stepcade/tetromino';
 *
 * const repeat: Repeat = { delay: 6, interval: 0, controls: { down: { delay: 0, interval: 1 } } };
 * const game = createLiveGame(tetromino, { seed: 42, keys: keyMap, repeat });
 *
 * game.frame(0);
 * game.keyDown('ArrowLeft');
 * game.frame(100); // six ticks later, the piece is at the wall
 * console.log(game.getSnapshot().view.piece?.cells[0]); // => { x: 0, y: 0 }
 * ```
 *
 * @category Keyboard
 */
export interface Repeat {
  /**
   * DAS: the ticks from a press to its first repeat, 0 to 3,600. With 0, that comes after `interval`, as the others do.
   * @defaultValue `10`
   */
  readonly delay?: number;
  /**
   * ARR: the ticks between repeats, 0 to 3,600. With 0, a control goes as far as it can at once.
   * @defaultValue `2`
   */
  readonly interval?: number;
  /** Timings for single controls, by their names in the key map, such as the soft drop's speed. */
  readonly controls?: Readonly<
    Record<
      string,
      {
        /** This control's DAS, 0 to 3,600 ticks. */
        readonly delay?: number;
        /** This control's ARR, 0 to 3,600 ticks. */
        readonly interval?: number;
      }
    >
  >;
}

export const USUAL_REPEAT = { delay: 10, interval: 2 };

export function repeatSchema(controls: readonly string[]) {
  const timings = Object.fromEntries(controls.map((name) => [name, v.optional(object(timingFields))]));
  return v.optional(object({ ...timingFields, controls: v.optional(object(timings)) }), {});
}

// A repeat with an interval of 0, which goes as far as it can. Steps are pure, so the way is tried before it is taken.

/** As wide as the widest board. An action that is still accepted after this many has no end to go to. */
const LONGEST_SLIDE = 256;

const changes = (step: Step<unknown, unknown>, before: unknown): boolean =>
  step.ok && JSON.stringify(step.state) !== JSON.stringify(before);

/**
 * Follows one held key. The function that it returns says how often to play the action from a state: until it is
 * rejected, changes nothing, or would cause a kind of event that the step before did not, as when a soft drop locks.
 * An action that would go on for ever, or until the game is over, is played once.
 */
export function startSlide(engine: AnyEngine, pressedAt: unknown, action: unknown): (state: unknown) => number {
  const press = engine.step(pressedAt, action);
  let usual = changes(press, pressedAt) ? press.events.map(kindOf) : null;
  let isEndless = false;

  function measure(from: unknown): number {
    let state = from;
    for (let length = 0; length < LONGEST_SLIDE; length++) {
      const step = engine.step(state, action);
      if (!changes(step, state)) return length;
      const kinds = step.events.map(kindOf);
      if (kinds.some((kind) => usual?.includes(kind) === false)) return length;
      if (engine.status(step.state).over) break;
      usual = kinds;
      state = step.state;
    }
    isEndless = true;
    return 1;
  }

  return (state) => (isEndless ? 1 : measure(state));
}
