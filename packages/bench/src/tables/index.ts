import { everyday } from './everyday';
import { growth } from './growth';
import { learning } from './learning';
import { past, within } from './limits';
import { programs } from './programs';
import { rivals } from './rivals';
import { rollback } from './rollback';
import { rooms } from './rooms';
import { search } from './search';
import type { Table } from './table';

/** In the order of docs/performance.md. */
export const TABLES: readonly Table[] = [
  rivals,
  everyday,
  search,
  learning,
  rollback,
  rooms,
  programs,
  growth,
  past,
  within,
];

/** The tables with only the lines that are named, or whose table is. With no names, that is everything. */
export function select(names: readonly string[]): Table[] {
  const isWanted = ({ name }: { readonly name: string }) => names.length === 0 || names.includes(name);
  return TABLES.map((table) => (isWanted(table) ? table : { ...table, lines: table.lines.filter(isWanted) })).filter(
    ({ lines }) => lines.length > 0,
  );
}
