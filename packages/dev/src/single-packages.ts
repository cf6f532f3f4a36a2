// `stepcade/NAME` is `@stepcade/NAME` among the single packages, but for the subpaths that have no package of their own.
const EXCEPTIONS = [{ subpath: 'kit', single: '@stepcade/core/kit' }];

/** What a user of the single packages imports in place of `stepcade/SUBPATH`. */
export function singleNameOf(subpath: string): string {
  const exception = EXCEPTIONS.find((each) => each.subpath === subpath);
  return exception?.single ?? `@stepcade/${subpath}`;
}

/** What a user of the root package imports in place of `@stepcade/NAME`. */
export function rootNameOf(single: string): string {
  const exception = EXCEPTIONS.find((each) => each.single === single);
  return exception ? `stepcade/${exception.subpath}` : single.replace('@stepcade/', 'stepcade/');
}
