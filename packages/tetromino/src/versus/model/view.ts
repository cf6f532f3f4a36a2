import { viewOf as soloViewOf, type TetrominoView } from '../../model/view';
import { publicOptions, type VersusOptions } from './options';
import { bySeat, isSeat, type Seat } from './seats';
import { type Side, type State, soloOf, ticksLeft } from './state';

/**
 * One seat's half of a match: its well, and the garbage on its way in and out.
 *
 * @category Drawing
 */
export interface SideView {
  /** Its well, as a view of the solo game. That is `over` once this seat has topped out. */
  readonly well: TetrominoView;
  /** Its incoming attacks, the oldest first, for a garbage meter. Their holes are never shown. */
  readonly waiting: readonly {
    /** The rows that are left of the attack. */
    readonly rows: number;
    /** The ticks until they can rise, or 0 if they are ready. */
    readonly ticks: number;
  }[];
  /** The rows of each attack that will reach the opponent with the next tick. */
  readonly sending: readonly number[];
  /** The garbage rows that it has sent, which is its score. Rows spent on cancelling do not count. */
  readonly sent: number;
  /** How many pieces it has locked. */
  readonly pieces: number;
}

/**
 * All that may be known of a match, as `versus.view` returns it. Seats and spectators see the same, except `player`.
 *
 * @category Drawing
 */
export interface VersusView {
  /** Whose view it is, or null for a spectator. */
  readonly player: Seat | null;
  /** The ticks played. */
  readonly ticks: number;
  /** Each seat's well and garbage. */
  readonly sides: Readonly<Record<Seat, SideView>>;
  /** Whether the match has ended. */
  readonly over: boolean;
  /** The seat that has won. Empty until the match is over, and for a draw. */
  readonly winners: readonly Seat[];
  /** The match's options, with defaults filled in. The `board`, `queue` and `hold` of its wells are blanked. */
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
