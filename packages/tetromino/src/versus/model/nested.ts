import { StepcadeError } from '@stepcade/core';
import { fail } from '@stepcade/core/kit';

/** Runs a check of the solo game, and gives its fault the path that it has within the match. */
export function nestedAt<Result>(path: string, check: () => Result): Result {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof StepcadeError)) throw error;
    const problem = error.message.slice(error.message.indexOf(': ') + 2);
    return fail(error.code, `${path}.${error.path}`, problem);
  }
}
