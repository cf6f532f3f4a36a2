// What each action can cost at worst under a game's options, in units of about half a microsecond.
import { derivedFrom } from '@stepcade/core/kit';
import type { ColumnsAction } from './actions';
import type { Config } from './options';
import { tallest } from './stacks';
import type { State } from './state';

const KEY = 1;
const PULL = 0.25;
const LANDING = { cost: 3, cellsAUnit: 40, fallsAUnit: 30 };
/** A larger board, or a longer minimum, can hold long runs that do not match, and those are slow to scan. */
const USUAL = { cells: 100, minimum: 3, slowdown: 4 };

/** A cascade that could report more falls than this might fill a heap in one step, so each then counts heavily. */
const SAFE_FALLS = 1_000_000;
const UNSAFE_FALL = 30;

const costsOf = derivedFrom(({ width, height, pieceLength, minimum, ticksPerRow }: Config) => {
  // A block goes only once, so a piece pays as it lands for the waves that will remove it, and the falls after them.
  const passes = 2 + pieceLength / minimum;
  const cells = width * (height + pieceLength);
  const slowCells = minimum > USUAL.minimum ? cells : Math.max(0, cells - USUAL.cells);
  const scan = cells + (USUAL.slowdown - 1) * slowCells;
  const landing = LANDING.cost + (passes * scan) / LANDING.cellsAUnit + (pieceLength * height) / LANDING.fallsAUnit;
  return { landing, tick: (PULL + landing) / Math.min(...ticksPerRow), isVast: (cells * height) / 2 > SAFE_FALLS };
});

/** Each block that can match may bring down a whole column, which is half the tallest on average. */
function riskOf({ stacks }: State): number {
  const blocks = stacks.reduce((sum, stack) => sum + stack.replaceAll('E', '').length, 0);
  const falls = (blocks * tallest(stacks)) / 2;
  return falls > SAFE_FALLS ? falls * UNSAFE_FALL : 0;
}

export function cost(state: State, action: ColumnsAction): number {
  if (!state.piece || action.type === 'move' || action.type === 'rotate') return KEY;
  const { landing, tick, isVast } = costsOf(state.config);
  const usual = action.type === 'tick' ? KEY + tick * (action.n ?? 1) : landing;
  // Weighing the risk reads the whole board, as a landing does.
  return Math.ceil(isVast ? usual + landing + riskOf(state) : usual);
}
