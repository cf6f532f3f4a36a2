import { viewOf as soloViewOf, type TetrominoView } from '../../model/view';
import { publicOptions, type VersusOptions } from './options';
import { bySeat, isSeat, type Seat } from './seats';
import { type Side, type State, soloOf, ticksLeft } from './state';

/** One seat's half of a match. */
export interface SideView {
  /** The view of the solo game. It is `over` once this seat is out. */
  readonly well: TetrominoView;
  /** The attacks that have arrived, the oldest first, each with the ticks until it can rise. Never their holes. */
  readonly waiting: readonly { readonly rows: number; readonly ticks: number }[];
  /** The rows of each attack that will reach the opponent with the next tick. */
  readonly sending: readonly number[];
  /** The rows that it has sent. Those that cancelled garbage do not count. */
  readonly sent: number;
  /** How many pieces it has locked. */
  readonly pieces: number;
}

/** What a seat or a spectator may know of a match. They differ only in `player`. */
export interface VersusView {
  /** Whose view it is, or null for a spectator. */
  readonly player: Seat | null;
  /** The ticks played. */
  readonly ticks: number;
  readonly sides: Readonly<Record<Seat, SideView>>;
  readonly over: boolean;
  /** The seat that has won. Empty until the match is over, and for a draw. */
  readonly winners: readonly Seat[];
  /** The match's options, but for the `board`, `queue` and `hold` of its wells. */
  readonly config: Required<VersusOptions>;
}

export const viewOf = (state: State, player?: string): VersusView => ({
  player: isSeat(player) ? player : null,
  ticks: state.ticks,
  sides: bySeat((seat) => sideView(state, state.sides[seat])),
  over: state.winners !== null,
  winners: [...(state.winners ?? [])],
  config: publicOptions(state.config),
});

const sideView = (state: State, side: Side): SideView => ({
  well: soloViewOf(soloOf(state, side)),
  waiting: side.waiting.map((garbage) => ({ rows: garbage.rows, ticks: ticksLeft(state, garbage) })),
  sending: [...side.sending],
  sent: side.sent,
  pieces: side.pieces,
});
