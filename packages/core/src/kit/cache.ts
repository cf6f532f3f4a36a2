// Caches that make starting and stepping a game cheap. None can be observed: all hold pure results of frozen input.
import { copyOf, deepFreeze } from '../values';

const REMEMBERED_CONFIGS = 16;

/**
 * Makes a `parseConfig` from `check`, which validates options, and `resolve`, which fills in defaults.
 * Equal options give one frozen object, so the games and loaded saves that use them share whatever is derived from it.
 */
export function cachedConfig<Options, Config extends object>(
  check: (input: unknown) => Options,
  resolve: (options: Options) => Config,
): (input: unknown) => Config {
  const resolved = new WeakSet<object>();
  const recent = new Map<string, Config>();
  let usual: Config | undefined;

  function parse(input: unknown): Config {
    if (resolved.has(input as object)) return input as Config;
    const options = check(input);
    const key = JSON.stringify(options);
    let config = recent.get(key);
    if (!config) {
      config = deepFreeze(resolve(copyOf(options)));
      if (recent.size >= REMEMBERED_CONFIGS) recent.clear();
      recent.set(key, config);
      resolved.add(config);
    }
    return config;
  }

  return (input) => {
    if (input !== undefined) return parse(input);
    usual ??= parse({});
    return usual;
  };
}

/**
 * Memoizes a function of one object, for as long as that object lives. Use it for lookup tables that follow from the
 * options, so that they stay out of the state: games and loaded saves with equal options share one frozen `config`.
 *
 * @typeParam Source - The object to derive from.
 * @typeParam Derived - What is computed from it.
 * @param derive - A pure function of an object that never changes.
 * @returns The same function, cached by the identity of its argument.
 *
 * @example
 * ```ts
 * import { derivedFrom } from 'stepcade/kit';
 *
 * const wallsOf = derivedFrom((config: { map: string }) => [...config.map].map((mark) => mark === '#'));
 * const config = { map: '#..#' };
 * console.log(wallsOf(config)); // => [ true, false, false, true ]
 * console.log(wallsOf(config) === wallsOf(config)); // => true
 * ```
 *
 * @category State
 */
export function derivedFrom<Source extends object, Derived>(
  derive: (source: Source) => Derived,
): (source: Source) => Derived {
  const known = new WeakMap<Source, Derived>();
  let lastSource: Source | undefined;
  let last: Derived;
  return (source) => {
    if (source === lastSource && source !== undefined) return last;
    const derived = known.get(source) ?? derive(source);
    known.set(source, derived);
    lastSource = source;
    last = derived;
    return derived;
  };
}
