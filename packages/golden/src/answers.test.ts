import { createSession } from '@stepcade/runtime';
import { versus } from '@stepcade/tetromino/versus';
import { expect, test } from 'vitest';
import { ANSWERS } from './answers';
import { ONLINE_MATCH } from './answers/session';
import { goldenAnswers } from './files';
import { TALKS } from './talks';

// A later release may add fields, but no item.
test.each(Object.entries({ ...ANSWERS, ...TALKS }))('%s.answers.jsonl holds what is answered today', async (name, answer) => {
  expect(JSON.parse(JSON.stringify(await answer()))).toMatchObject(goldenAnswers(name));
});

test('a spectator follows a match from the stored messages, and agrees with their checksums', () => {
  const reports = goldenAnswers('session').filter(({ from }) => from !== null);
  const spectator = createSession(versus, { ...ONLINE_MATCH, send() {} });
  for (const [index, { from, message }] of reports.entries()) {
    expect(spectator.receive(JSON.stringify(message), from)).toEqual({ ok: true });
    spectator.frame(100 * index);
  }
  expect(spectator.getSnapshot().fault).toBe(null);
  expect(spectator.replay().actions).toContainEqual(expect.objectContaining({ type: 'input', player: '2' }));
  expect(reports.at(-1).message.checksum.tick).toBeGreaterThan(0);
});
