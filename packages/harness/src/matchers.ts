/** Known by its name and not its class, since the build and the set-up file each have a copy of that class. */
function isStepcadeError(error: unknown): error is Error & { code: string; path: string } {
  return error instanceof Error && error.name === 'StepcadeError';
}

function thrownBy(run: () => unknown): unknown {
  try {
    run();
    return undefined;
  } catch (error) {
    return error;
  }
}

/** Expects a function to throw a StepcadeError with this code and path, and a message that matches. */
export function toRefuse(run: () => unknown, code: string, path: string, message: RegExp | string = /./) {
  const error = thrownBy(run);
  const expected = `expected ${code} at "${path}" matching ${message}`;
  if (!isStepcadeError(error)) return { pass: false, message: () => `${expected}, got ${error ?? 'no error'}` };
  return {
    pass: error.code === code && error.path === path && new RegExp(message).test(error.message),
    message: () => `${expected}, got ${error.code} at "${error.path}": ${error.message}`,
  };
}
