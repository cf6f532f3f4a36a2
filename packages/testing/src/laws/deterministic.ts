import { demandEqual, statesOf, stepsOf, type Trial } from './trial';

const INEXACT =
  'acos acosh asin asinh atan atan2 atanh cbrt cos cosh exp expm1 hypot log log10 log1p log2 pow sin sinh tan tanh';

/** What differs from run to run, or from one JavaScript engine or locale to the next. */
const FORBIDDEN: [owner: object, ownerName: string, methods: string][] = [
  [Math, 'Math', `random ${INEXACT}`],
  [Date, 'Date', 'now'],
  [String.prototype, 'String', 'localeCompare toLocaleLowerCase toLocaleUpperCase'],
  [Number.prototype, 'Number', 'toLocaleString'],
];

/** One process cannot show that engines agree, but it can show that the rules call nothing on which they differ. */
function withoutForbidden<Result>(run: () => Result): Result {
  const restorers = FORBIDDEN.flatMap(([owner, ownerName, methods]) =>
    methods.split(' ').map((method) => {
      const original: unknown = Reflect.get(owner, method);
      Reflect.set(owner, method, () => {
        throw new Error(`The rules call ${ownerName}.${method}, which is not the same everywhere`);
      });
      return () => Reflect.set(owner, method, original);
    }),
  );
  try {
    return run();
  } finally {
    for (const restore of restorers) restore();
  }
}

/** The same seed, options and actions give the same states and events. */
export function deterministic(trial: Trial): void {
  const { engine, game } = trial;
  const run = (seed: string | number) => Array.from(stepsOf({ ...trial, game: { ...game, seed } }));
  const first = withoutForbidden(() => run(game.seed));
  demandEqual(run(game.seed), first, 'A second run differs');
  demandEqual(engine.init(`${game.seed}`, game.config), statesOf(trial)[0], 'The seed as text gives another game');
}
