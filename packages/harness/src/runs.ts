/** CI sets `THOROUGH`. A mutant faces every run too. */
const isThorough = Boolean(process.env.THOROUGH || process.env.MUTATING);

/** How many seeded cases a test tries: the first number in a usual run, and the second in a thorough one. */
export const runs = (usual: number, thorough: number): number => (isThorough ? thorough : usual);
