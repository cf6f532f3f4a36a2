/**
 * What the planner values, in hundredths of a row sent. The figures come from a stochastic search (SPSA) for the most
 * rows sent at the least risk of topping out, in guideline games with and without garbage coming in.
 */
export const WEIGHTS = {
  // A placement.
  sent: 100,
  cancelled: 50,
  /** For the rows that a clear uses up, from one to four. */
  clears: [-47, -94, -176, -184],
  /** The same for a T-spin, from one to three. */
  spins: [-180, -101, -135],
  miniSpin: -92,
  wastedT: -80,
  /** The share of its worth that a gain keeps for coming one piece later. */
  patience: 0.959,

  // What is in hand.
  backToBack: 62,
  combo: 29,
  heldI: 60,

  // The stack's height.
  height: -28,
  /** For each row that has risen unseen or waits to. Short of danger, garbage is rows to clear for an attack. */
  garbage: 16,
  /** For the square of the rows above a safe height. */
  danger: -4.2,
  /** The same where pieces enter. */
  entryDanger: -6.8,

  // Its surface.
  /** By the difference between neighbouring columns, from none. */
  steps: [0, -14, -43, -76],
  /** For each row of a step past those. */
  cliff: -30,
  extraGaps: -51,
  /** For each row, up to four, that is full but for the well. */
  readyRows: 14,
  readyFour: 38,
  /** By the columns between the well and the nearer wall. */
  wellPlaces: [0, 6, 22, 22, 32],
  notch: 16,

  // Its holes.
  hole: -12,
  cavity: -125,
  /** For each row above a column's highest hole. */
  cover: -7,
  /** Added for those above the highest hole of all, which is the next to dig for. */
  firstCover: -6,

  // Its slots.
  /** By the rows that a T would clear, from none. Below two, this also makes up for what the roof costs. */
  slots: [47, 189, 173, 209],
  /** Added if no T for it is in sight. */
  lateSlot: -103,
};
