/**
 * No value has this type. TypeScript types what a function returns before it has read the schemas, and would widen
 * `'left'` to `string`. It does not where a literal is expected, and this expects one in every field.
 */
export interface Literals {
  readonly [field: string]: '' | 0 | false | Literals | readonly ('' | 0 | false | Literals)[];
  readonly '~never': never;
}
