// What each action can cost at worst under a game's options, in units of about half a microsecond.
import { derivedFrom } from '@stepcade/core/kit';
import type { ColumnsAction } from './actions';
import type { Config } from './options';
import { tallest } from './stacks';
import { type Playing, restingY, type State } from './state';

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
  return { landing, fastest: Math.min(...ticksPerRow), isVast: (cells * height) / 2 > SAFE_FALLS };
});

/** The most pieces that can land in so many ticks: at the fastest level, and with none clearing anything. */
function landingsIn(state: Playing, ticks: number, fastest: number): number {
  const { piece, config } = state;
  const rowsLeft = restingY(state, piece.x) - piece.y;
  let time = piece.dropping ? rowsLeft : rowsLeft * fastest;
  let room = restingY(state, config.entryColumn);
  let landings = 0;
  while (time <= ticks) {
    landings++;
    room = Math.max(0, room - config.pieceLength);
    time += (room + 1) * fastest;
  }
  return landings;
}

/** Each block that can match may bring down a whole column, which is half the tallest on average. */
function riskOf({ stacks }: State): number {
  const blocks = stacks.reduce((sum, stack) => sum + stack.replaceAll('E', '').length, 0);
  const falls = (blocks * tallest(stacks)) / 2;
  return falls > SAFE_FALLS ? falls * UNSAFE_FALL : 0;
}

export function cost(state: State, action: ColumnsAction): number {
  if (!state.piece || action.type === 'move' || action.type === 'rotate') return KEY;
  const { landing, fastest, isVast } = costsOf(state.config);
  const ticks = action.type === 'tick' ? (action.n ?? 1) : 0;
  const landings = action.type === 'tick' ? landingsIn(state as Playing, ticks, fastest) : 1;
  const risk = isVast && landings > 0 ? riskOf(state) : 0;
  return Math.max(KEY, (PULL * ticks) / fastest + landings * landing + risk);
}
