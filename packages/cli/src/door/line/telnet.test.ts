import { expect, test } from 'vitest';
import { createTelnetFilter } from './telnet';

const CASES = [
  ['a negotiation, whose option may look like a key', 'a\xff\xfb\x1f\xff\xfd"\xff\xfe\x03\xff\xfc\xffb', 'ab'],
  ['a command with no option', 'a\xff\xf1b\xff\xf6c', 'abc'],
  ['a subnegotiation', 'a\xff\xfa\x18\x00xterm\xff\xf0b', 'ab'],
  ['a subnegotiation that holds 255 and then the byte of its end', 'a\xff\xfa\x1f\xff\xff\xf0P\xff\xf0b', 'ab'],
  ['a doubled 255', 'a\xff\xffb', 'a\xffb'],
];

test.each(CASES)('%s is read rightly wherever it is split', (_, sent, typed) => {
  const bytes = Buffer.from(sent, 'latin1');
  for (let split = 0; split < bytes.length; split++) {
    const filter = createTelnetFilter();
    const parts = [filter(bytes.subarray(0, split)), filter(bytes.subarray(split))];
    expect(Buffer.concat(parts).toString('latin1')).toBe(typed);
  }
});
