export const figure = (value: number): string =>
  value.toLocaleString('en-US', { maximumSignificantDigits: value < 10 ? 2 : 3 });

export const ratio = (value: number): string => `${figure(value)}×`;

export const row = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;

export function heading(columns: readonly string[]): string {
  const rules = columns.map(() => '---');
  return `\n${row(columns)}\n${row(rules)}`;
}
