/**
 * What the planner values, in hundredths of a row sent. The figures come from a stochastic search (SPSA) for the most
 * rows sent at the least risk of topping out, in guideline games with and without garbage coming in.
 */
export const WEIGHTS = {
  // A placement.
  sent: 100,
  cancelled: 39,
  /** For the rows that a clear uses up, from one to four. */
  clears: [-49, -93, -203, -177],
  /** The same for a T-spin, from one to three. */
  spins: [-155, -103, -137],
  miniSpin: -116,
  wastedT: -59,
  /** The share of its worth that a gain keeps for coming one piece later. */
  patience: 0.964,

  // What is in hand.
  backToBack: 66,
  combo: 29,
  heldI: 50,

  // The stack's height.
  height: -25,
  /** For each row that has risen unseen or waits to. */
  garbage: -5,
  /** For the square of the rows above a safe height. */
  danger: -4.8,
  /** The same where pieces enter. */
  entryDanger: -5.3,

  // Its surface.
  /** By the difference between neighbouring columns, from none. */
  steps: [0, -11, -39, -78],
  /** For each row of a step past those. */
  cliff: -31,
  pit: -14,
  extraGaps: -43,
  /** For each row, up to four, that is full but for the well. */
  readyRows: 14,
  readyFour: 25,
  /** By the columns between the well and the nearer wall. */
  wellPlaces: [0, 16, 21, 25, 33],
  notch: 14,

  // Its holes.
  hole: -15,
  cavity: -110,
  overhang: -8,
  /** For each row above a column's highest hole. */
  cover: -5,
  /** Added for those above the highest hole of all, which is the next to dig for. */
  firstCover: -8,

  // Its slots.
  /** By the rows that a T would clear, from none. */
  slots: [51, 157, 160, 200],
  /** Added if no T for it is in sight. */
  lateSlot: -84,
};
