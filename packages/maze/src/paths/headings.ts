// A heading is an index into DIRECTIONS. A tile's exits are a bit for each heading, and only this file knows that.

/**
 * One of the four ways to move in a maze. `up` is towards y 0.
 *
 * @category Pathfinding
 */
export type Direction = 'up' | 'left' | 'down' | 'right';

/** In the order that breaks ties. */
export const DIRECTIONS: readonly Direction[] = ['up', 'left', 'down', 'right'];
export const STEP_X = [0, -1, 0, 1];
export const STEP_Y = [-1, 0, 1, 0];

/** The heading of an actor that has not moved yet. No tile has an exit that way, or the opposite way. */
export const NOWHERE = 4;

export const opposite = (heading: number): number => heading ^ 2;

export const hasExit = (exits: number, heading: number): boolean => ((exits >> heading) & 1) === 1;

export const onlyExit = (heading: number): number => 1 << heading;

export const withExits = (exits: number, more: number): number => exits | more;

export const withoutExits = (exits: number, closed: number): number => exits & ~closed;

export const isJunction = (exits: number): boolean => withoutFirstExit(exits) !== 0;

/** The heading of a lone exit. */
export const soleHeading = (exits: number): number => 31 - Math.clz32(exits);

/** The heading of the first exit, in the order that breaks ties. */
export const firstHeading = (exits: number): number => soleHeading(exits & -exits);

export const withoutFirstExit = (exits: number): number => exits & (exits - 1);

/** A monster turns back only in a dead end. */
export function onwardExits(exits: number, heading: number): number {
  const onward = withoutExits(exits, onlyExit(opposite(heading)));
  return onward === 0 ? exits : onward;
}

export const headingsIn = (exits: number): number[] => [0, 1, 2, 3].filter((heading) => hasExit(exits, heading));

export const directionOf = (heading: number): Direction | null => (heading === NOWHERE ? null : DIRECTIONS[heading]);

export const headingOf = (direction: Direction | null): number => (direction ? DIRECTIONS.indexOf(direction) : NOWHERE);
