import { createSession } from '@stepcade/runtime';
import { assertTournament } from '@stepcade/testing';
import { bcts, tetromino } from '@stepcade/tetromino';
import { versus } from '@stepcade/tetromino/versus';
import { expect, test } from 'vitest';
import { ANSWERS } from './answers';
import { RULE_ANSWERS } from './answers/rules';
import { ONLINE_MATCH } from './answers/session';
import { goldenAnswers, readGolden } from './files';
import { TALKS } from './talks';

const { session, ...functions } = ANSWERS;
const withBots = Object.entries({ ...functions, ...TALKS }).filter(([name]) => !(name in RULE_ANSWERS));

// A later release may add fields, but no item.
test.each(withBots)('%s.answers.jsonl holds', async (name, answer) => {
  expect(JSON.parse(JSON.stringify(await answer()))).toMatchObject(goldenAnswers(name));
});

// When a peer speaks may change, but a peer refuses a field that it does not know.
test('the players and a spectator each open an online match with the stored message', () => {
  const openings = (messages) => ['1', '2', null].map((seat) => messages.find(({ from }) => from === seat));
  expect(openings(session())).toEqual(openings(goldenAnswers('session')));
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

test('a stored tournament still holds', () => {
  const entrants = [{ name: 'bcts', bot: bcts }];
  expect(() => assertTournament(tetromino, readGolden('tetromino.pinned-1.json'), { entrants })).not.toThrow();
});
