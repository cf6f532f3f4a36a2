/** What the planner values, in hundredths of a row sent. */
export const WEIGHTS = {
  // A placement.
  sent: 100,
  single: -85,
  double: -125,
  triple: -130,
  four: -130,
  spinSingle: -110,
  spinDouble: -100,
  spinTriple: -130,
  miniSpin: -110,
  wastedT: -70,
  // What it leaves in hand.
  backToBack: 70,
  combo: 15,
  heldT: 20,
  heldI: 10,
  // The stack's height.
  height: -10,
  upperHalf: -5,
  middleHeight: -3,
  // Its surface.
  bumpiness: -8,
  steepness: -3,
  rowTransitions: -8,
  wellDepth: 22,
  wellAtWall: 0,
  wellBesideWall: -10,
  wellInside: 15,
  // Its holes.
  holes: -10,
  cavities: -90,
  overhangs: -45,
  rowsWithHoles: -10,
  cover: -8,
  // Its slots, by the rows that a T would clear in them.
  slot0: 40,
  slot1: 85,
  slot2: 140,
  slot3: 260,
  lateSlot: -40,
  roofs: 1,
  patience: 0.97,
};
