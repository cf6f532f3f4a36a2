/** A run of lines in a file, counted from 1 with both ends included. */
export interface LineRange {
  readonly file: string;
  readonly first: number;
  readonly last: number;
}

const FILE_HEADER = /^\+\+\+ b\/(.+)$/;
const HUNK_HEADER = /^@@ -\S+ \+(\d+)(?:,(\d+))? @@/;

/** The lines that a diff with no context lines adds or rewrites. */
export function changedLines(diff: string): LineRange[] {
  const ranges: LineRange[] = [];
  let file = '';
  for (const line of diff.split('\n')) {
    file = FILE_HEADER.exec(line)?.[1] ?? file;
    const hunk = HUNK_HEADER.exec(line);
    if (!hunk) continue;
    const first = Number(hunk[1]);
    const count = Number(hunk[2] ?? 1);
    if (count > 0) ranges.push({ file, first, last: first + count - 1 });
  }
  return ranges;
}
