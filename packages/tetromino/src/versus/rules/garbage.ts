import { openStream, type Random } from '@stepcade/core';
import { isOver } from '../../model/state';
import { wellOf } from '../../model/well';
import { addGarbage, otherColumn } from '../../rules/garbage';
import type { VersusEvent } from '../model/events';
import type { Config } from '../model/options';
import type { Seat } from '../model/seats';
import { type State, soloOf } from '../model/state';
import { takeStep } from './step';

const WORD_RANGE = 4_294_967_296;

/** Raises the garbage that has waited its time, the oldest first, until the cap is reached or the seat is out. */
export function raiseGarbage(state: State, player: Seat, events: VersusEvent[]): void {
  const { config, ticks } = state;
  const side = state.sides[player];
  const canRise = () => side.waiting.length > 0 && side.waiting[0].due <= ticks && !isOver(side);
  if (!canRise()) return;
  // The seats' streams differ, or the holes in one well would tell those to come in the other.
  const random = openStream(state.key, `holes ${player}`, side.holesDrawn);
  let risen = 0;
  while (risen < config.garbageCap && canRise()) {
    const [oldest, ...later] = side.waiting;
    const hole = nextHole(config, oldest.hole, random);
    const rows = config.messiness > 0 ? 1 : Math.min(oldest.rows, config.garbageCap - risen);
    takeStep(side, player, addGarbage(wellOf(config.well), soloOf(state, side), rows, hole), events);
    side.waiting = rows < oldest.rows ? [{ rows: oldest.rows - rows, due: oldest.due, hole }, ...later] : later;
    risen += rows;
  }
  side.holesDrawn = random.position;
  events.push({ type: 'rose', player, rows: risen });
}

/** An attack's first hole is in any column. A later one stays, or by `messiness` moves to any other. */
function nextHole({ well: { width }, messiness }: Config, last: number | null, random: Random): number {
  if (last === null) return random.int(width);
  const moves = messiness > 0 && random.int(WORD_RANGE) < messiness * WORD_RANGE;
  return moves ? otherColumn(width, last, random) : last;
}
