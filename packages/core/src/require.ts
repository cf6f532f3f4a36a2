// Catches the usual slips, such as passing a step's result for a state, without the cost of a full check.
import { describe, fail, tooLarge } from './error';

/** A function that needs only a part of an engine names a `member` of that part. */
export function requireEngine(engine: unknown, member = 'init'): void {
  const given = Object(engine);
  if (typeof given[member] === 'function') return;
  const isGame = typeof given.engine?.[member] === 'function';
  const got = isGame ? 'a game; pass its engine' : describe(engine);
  fail('invalid-argument', 'engine', `expected an engine, got ${got}`);
}

export function requireState<State extends { readonly engine: string }>(state: State, id: string): State {
  if (state?.engine === id) return state;
  const hint = "If the game's own step made it, that must return accept({ ...state, ...changes })";
  return fail('invalid-state', '', `expected a state of "${id}", got ${describe(state)}. ${hint}`);
}

/** `field` is one that only a view has. */
export function requireView<View extends object>(view: View, field: keyof View): void {
  if (view?.[field] !== undefined) return;
  fail('invalid-argument', 'view', `expected what the engine's view function returns, got ${describe(view)}`);
}

/** Refuses anything but text, and text that is past a limit before any work is spent on it. */
export function requireText(value: unknown, path: string, what = path, longest = Infinity): asserts value is string {
  if (typeof value !== 'string') fail('invalid-argument', path, `expected text, got ${describe(value)}`);
  if (value.length > longest) tooLarge(`The ${what} is longer than the limit of ${longest} characters`);
}
