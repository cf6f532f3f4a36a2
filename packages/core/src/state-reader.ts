import { describe, fail, StepcadeError } from './error';

type Saved = Record<string, unknown>;

/**
 * Makes a parser for a game's saves. `migrations[0]` turns format 1 into format 2, and so on, so the current format
 * is one more than their number. `read` sees only the current format.
 */
export function stateReader<State>(
  id: string,
  migrations: readonly ((saved: Saved) => Saved)[],
  read: (saved: Saved) => State,
): (input: unknown) => State {
  return (input) => {
    invariant(typeof input === 'object' && input !== null, '', `expected a saved game, got ${describe(input)}`);
    const { engine, format } = input as Saved;
    invariant(typeof engine === 'string', 'engine', `expected "${id}", got ${describe(engine)}`);
    if (engine !== id) {
      throw new StepcadeError('unsupported', `This is a save of ${describe(engine)}, not of "${id}"`, 'engine');
    }
    const isVersion = typeof format === 'number' && Number.isInteger(format) && format >= 1;
    invariant(isVersion, 'format', `expected a format version, got ${describe(format)}`);
    if (format > migrations.length + 1) {
      throw new StepcadeError('unsupported', `This save has format ${format}, which needs a later Stepcade`, 'format');
    }
    try {
      return read(migrations.slice(format - 1).reduce((saved, migrate) => migrate(saved), input as Saved));
    } catch (error) {
      if (!(error instanceof StepcadeError) || error.code === 'invalid-state') throw error;
      return fail('invalid-state', error.path ? `config.${error.path}` : 'config', error.message);
    }
  };
}

/** Refuses a save in which something does not hold that holds in every game. */
export function invariant(holds: boolean, path: string, problem: string): asserts holds {
  if (!holds) fail('invalid-state', path, problem);
}

/** Catches the usual slips, such as passing a step's result or a view for a state, without the cost of a full check. */
export function requireState<State extends { readonly engine: string }>(state: State, id: string): State {
  return state?.engine === id
    ? state
    : fail('invalid-state', '', `expected a state of "${id}", got ${describe(state)}`);
}

/** Catches a state or a step's result that was passed for a view. `field` is one that only a view has. */
export function requireView<View extends object>(view: View, field: keyof View): void {
  if (view?.[field] !== undefined) return;
  fail('invalid-argument', 'view', `expected what the engine's view function returns, got ${describe(view)}`);
}
