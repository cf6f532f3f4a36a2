/** CI sets `THOROUGH`. */
const isThorough = Boolean(process.env.THOROUGH);

/** How many seeded cases a test tries: the first number in a usual run, and the second in a thorough one. */
export const runs = (usual: number, thorough: number): number => (isThorough ? thorough : usual);
