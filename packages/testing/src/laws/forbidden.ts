// One process cannot show that JavaScript engines agree, but it can show that the rules call nothing on which they differ.

const INEXACT =
  'acos acosh asin asinh atan atan2 atanh cbrt cos cosh exp expm1 hypot log log10 log1p log2 pow sin sinh tan tanh';

const LOCAL_TIME = [
  'getFullYear getMonth getDate getDay getHours getMinutes getTimezoneOffset',
  'setFullYear setMonth setDate setHours setMinutes',
  'toString toDateString toTimeString toLocaleString toLocaleDateString toLocaleTimeString',
].join(' ');

const host = (name: string): object | undefined => Reflect.get(globalThis, name);

/** What differs from run to run, or from one JavaScript engine, locale or time zone to the next. */
const FORBIDDEN: [owner: object | undefined, ownerName: string, methods: string][] = [
  [Math, 'Math', `random ${INEXACT}`],
  [Date, 'Date', 'now'],
  [Date.prototype, 'Date', LOCAL_TIME],
  [String.prototype, 'String', 'localeCompare toLocaleLowerCase toLocaleUpperCase'],
  [Number.prototype, 'Number', 'toLocaleString'],
  [BigInt.prototype, 'BigInt', 'toLocaleString'],
  [host('Intl'), 'Intl', 'Collator DateTimeFormat ListFormat NumberFormat PluralRules RelativeTimeFormat Segmenter'],
  [host('performance'), 'performance', 'now'],
  [host('crypto'), 'crypto', 'getRandomValues randomUUID'],
  [host('process'), 'process', 'hrtime uptime'],
];

/** Runs something, and throws if it called any of those, even if it caught the error that the call threw. */
export function withoutForbidden<Result>(run: () => Result): Result {
  let fault: Error | null = null;
  function trap(name: string): never {
    fault ??= new Error(`The rules call ${name}, which is not the same everywhere`);
    throw fault;
  }
  const restorers = FORBIDDEN.flatMap(([owner, ownerName, methods]) =>
    methods.split(' ').map((method) =>
      replace(
        owner,
        method,
        trapFor(() => trap(`${ownerName}.${method}`)),
      ),
    ),
  );
  // A date that is given its time is the same everywhere, as long as it is read in UTC.
  const clockless = new Proxy(Date, {
    apply: () => trap('Date()'),
    construct(target, given) {
      if (given.length === 0) trap('new Date()');
      if (given.length > 1 || isLocalTime(given[0])) trap('new Date with a local time');
      return Reflect.construct(target, given);
    },
  });
  const { parse } = Date;
  restorers.push(
    replace(Date, 'parse', (text: string) => (isLocalTime(text) ? trap('Date.parse on a local time') : parse(text))),
  );
  restorers.push(replace(globalThis, 'Date', clockless));
  try {
    const result = run();
    if (fault) throw fault;
    return result;
  } finally {
    for (const restore of restorers) restore();
  }
}

/** Text is read in the host's time zone unless it is a bare ISO date, or names its zone. */
const isLocalTime = (given: unknown) =>
  typeof given === 'string' && !/^\d{4}-\d\d-\d\d$|(Z|GMT|UTC|[+-]\d\d:?\d\d)$/.test(given);

/** A function that springs the trap whether it is called or constructed. */
const trapFor = (spring: () => never) => new Proxy(Object, { apply: spring, construct: spring });

/** Replaces a member, and returns the function that puts it back. */
function replace(owner: object | undefined, name: string, value: unknown): () => void {
  if (!owner) return () => {};
  const original = Object.getOwnPropertyDescriptor(owner, name);
  Reflect.defineProperty(owner, name, { value, configurable: true, writable: true });
  return () => (original ? Reflect.defineProperty(owner, name, original) : Reflect.deleteProperty(owner, name));
}
