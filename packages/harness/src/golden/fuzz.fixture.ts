// Damages valid inputs at random. A reader must then return a value that works, or throw a StepcadeError.
import { openStream, StepcadeError, seedKey } from '@stepcade/core';
import { runs } from '@stepcade/harness';
import { expect, test } from 'vitest';

const RUNS = Number(process.env.FUZZ_RUNS ?? runs(40, 150));
const ODD = [
  null,
  true,
  -1,
  0,
  1,
  2,
  0.5,
  31,
  256,
  1e14,
  1e15,
  2 ** 53 - 1,
  2 ** 53,
  '',
  'x',
  '__proto__',
  '\0',
  [],
  [[]],
  {},
  { type: 'tick' },
];

/** Changes, copies or removes one part of a value, mostly a deep one. */
function damageValue(value, random) {
  const keys = typeof value === 'object' && value !== null ? Object.keys(value) : [];
  if (keys.length === 0 || random.int(12) === 0) {
    if (typeof value === 'number' && random.int(2)) return value + random.pick([-1, 1]);
    if (typeof value === 'boolean' && random.int(2)) return !value;
    return typeof value === 'string' && random.int(2) ? damageText(value, random) : random.pick(ODD);
  }
  const key = random.pick(keys);
  const copy = Array.isArray(value) ? [...value] : { ...value };
  const how = random.int(12);
  if (how > 0) copy[key] = how === 1 ? value[random.pick(keys)] : damageValue(value[key], random);
  else if (Array.isArray(copy)) copy.splice(key, 1);
  else delete copy[key];
  return copy;
}

function damageText(text, random) {
  const at = random.int(text.length + 1);
  const insert = random.pick([
    '',
    text.slice(random.int(text.length + 1)).slice(0, 9),
    random.pick([...'\n\r\0\x1a\ufeff\ud800 .#@PGM09-é']),
  ]);
  return text.slice(0, at) + insert + text.slice(at + random.pick([0, 1, 1, 9, 999]));
}

/** Declares a test for each reader: a name, a valid input, and a function that reads and may return a further check. */
export function fuzz(readers) {
  test.each(readers)('%s', { timeout: 60_000 + 20 * RUNS }, async (name, valid, read) => {
    const random = openStream(seedKey(name), 'fuzz');
    await (await read(valid, random))?.();
    const faults = new Map();
    for (let run = 0; run < RUNS; run++) {
      const input = (typeof valid === 'string' ? damageText : damageValue)(valid, random);
      let check = null;
      try {
        check = await read(input, random);
        await check?.();
      } catch (error) {
        if (check || !(error instanceof StepcadeError)) faults.set(`${error}`.slice(0, 100), run);
      }
    }
    expect(faults).toEqual(new Map());
  });
}
