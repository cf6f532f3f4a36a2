// What each action can cost at worst, in the solo game's units: what it costs in the wells, and the match's own part.
import { cost as soloCost } from '../../model/cost';
import type { VersusAction } from './actions';
import { opponentOf, SEATS, type Seat } from './seats';
import { type State, soloOf } from './state';

const INPUT = 1;
/** The wells take their ticks one at a time. */
const TICK = 2;

export function cost(state: State, action: VersusAction): number {
  if (state.winners) return INPUT;
  const { config, sides } = state;
  if (action.type === 'input') {
    const { player, input } = action;
    const locks =
      input.type === 'place' ||
      input.type === 'hardDrop' ||
      (input.type === 'softDrop' && config.well.rules.softDropLocks);
    return INPUT + soloCost(soloOf(state, sides[player]), input) + (locks ? riseCost(state, player, 1) : 0);
  }
  const n = Math.min(action.n ?? 1, config.maxTicks - state.ticks);
  let total = TICK * n;
  // Twice the solo cost, since each event is wrapped, and each clear may attack.
  for (const seat of SEATS)
    total += 2 * soloCost(soloOf(state, sides[seat]), { type: 'tick', n }) + riseCost(state, seat, n);
  return total;
}

/** Of the garbage that can rise after so many pieces, each row by itself. More than fills a well never does. */
function riseCost(state: State, seat: Seat, pieces: number): number {
  const { well, garbageCap } = state.config;
  const side = state.sides[seat];
  let rows = 0;
  for (const garbage of side.waiting) rows += garbage.rows;
  for (const attack of state.sides[opponentOf(seat)].sending) rows += attack;
  if (rows === 0) return 0;
  const rising = Math.min(rows, pieces * garbageCap, well.height + well.rules.extraRows);
  return rising * soloCost(soloOf(state, side), { type: 'garbage', rows: 1, hole: 0 });
}
