import { describe, fail, messageOf, tooLarge } from './error';
import { type Limits, limits } from './limits';
import { fitsInBytes, printable } from './text';

/** Reads JSON from outside. Whatever is past a limit is refused before `JSON.parse` can spend memory on it. */
export function parseJson(text: string, within: Limits = limits): unknown {
  checkJson(text, within);
  return parseChecked(text);
}

export function checkJson(text: string, within: Limits): void {
  if (typeof text !== 'string') fail('invalid-json', '', `expected text, got ${describe(text)}`, 'JSON');
  checkSize(text, within);
  checkStructure(text, within);
}

export function parseChecked(text: string): unknown {
  try {
    return JSON.parse(text.startsWith('\ufeff') ? text.slice(1) : text);
  } catch (error) {
    return fail('invalid-json', '', syntaxProblem(text, error), 'JSON');
  }
}

function syntaxProblem(text: string, error: unknown): string {
  const trimmed = text.trim();
  if (trimmed === '') return 'the text is empty';
  if (text.includes('\0')) return 'the text holds NUL characters; was it saved as UTF-16 and read as UTF-8?';
  const hint = /^[[{]/.test(trimmed) && !/[\]}]$/.test(trimmed) ? 'the text is cut short: ' : '';
  return hint + printable(messageOf(error).replace(/position (\d+).*/, (_, at) => `line ${lineAt(text, Number(at))}`));
}

/** Counted and not split, since a list of sixty million lines would fill the heap. */
function lineAt(text: string, position: number): number {
  let line = 1;
  for (let at = 0; at < position; at++) if (text.charCodeAt(at) === 0x0a) line++;
  return line;
}

function checkSize(text: string, within: Limits): void {
  if (!fitsInBytes(text, within.bytes)) tooLarge(`The document is larger than the limit of ${within.bytes} bytes`);
}

const tooDeep = (within: Limits) => tooLarge(`The document nests deeper than the limit of ${within.nesting} levels`);

function checkStructure(text: string, within: Limits): void {
  // No list in any document is longer than a replay's actions, and no action holds more than a few objects.
  const longestList = Math.max(within.actions, limits.actions);
  let containersLeft = 3 * longestList;
  const outerCommas: number[] = [];
  let commas = 0;
  for (let at = 0; at < text.length; at++) {
    switch (text.charCodeAt(at)) {
      case 0x22: // "
        for (at++; at < text.length && text.charCodeAt(at) !== 0x22; at++) if (text.charCodeAt(at) === 0x5c) at++;
        break;
      case 0x5b: // [
      case 0x7b: // {
        outerCommas.push(commas);
        if (outerCommas.length > within.nesting) tooDeep(within);
        if (--containersLeft < 0)
          tooLarge(`The document holds more than the limit of ${3 * longestList} lists and objects`);
        commas = 0;
        break;
      case 0x5d: // ]
      case 0x7d: // }
        commas = outerCommas.pop() ?? 0;
        break;
      case 0x2c: // ,
        if (++commas >= longestList)
          tooLarge(`The document holds a list longer than the limit of ${longestList} items`);
    }
  }
}

/** Writes JSON with sorted keys and no spaces, so that equal values give equal text. */
export function canonicalJson(value: unknown): string {
  const text = write(value, 0);
  checkSize(text, limits);
  return text;
}

function write(value: unknown, depth: number): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (value === null || typeof value === 'boolean' || Number.isFinite(value)) return `${value}`;
  if (depth >= limits.nesting) tooDeep(limits);
  let body = '';
  if (Array.isArray(value)) {
    for (let at = 0; at < value.length; at++) body += (at > 0 ? ',' : '') + write(value[at], depth + 1);
    return `[${body}]`;
  }
  if (Object.prototype.toString.call(value) !== '[object Object]') {
    fail('invalid-argument', '', `expected plain JSON, but it holds ${describe(value)} that JSON cannot store`);
  }
  const fields = value as Record<string, unknown>;
  for (const key of Object.keys(fields).sort()) {
    if (fields[key] !== undefined) body += `${body && ','}${JSON.stringify(key)}:${write(fields[key], depth + 1)}`;
  }
  return `{${body}}`;
}

/** The same for a value that will lie `depth` levels down in a document, and so may nest that much less deep. */
export const canonicalJsonAt = (depth: number, value: unknown): string => write(value, depth);
