// What the command reads from its folders, from bots that are programs, and from the queue.
import './version.fixture';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Forfeit } from '@stepcade/core/internal';
import { afterAll, expect, vi } from 'vitest';
import { createInbox } from '../../../cli/src/bots/inbox';
import { openJournal } from '../../../cli/src/contest/journal';
import { findLink, playerForNewcomer } from '../../../cli/src/door/world/accounts';
import { readLinks } from '../../../cli/src/door/world/callers';
import { readKeepersText } from '../../../cli/src/door/world/folder';
import { readSettings } from '../../../cli/src/door/world/settings';
import { loadGame } from '../../../cli/src/games';
import { fromJob } from '../../../cli/src/queue/job';
import { golden, readGolden } from './files';
import { fuzz } from './fuzz.fixture';
import { PROGRAMS, talk } from './talks';

const folder = mkdtempSync(join(tmpdir(), 'stepcade-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

const asLines = (values) =>
  [values]
    .flat()
    .map((value) => `${JSON.stringify(value)}\n`)
    .join('');

/** A reader of a file gets it both as damaged values and as damaged text. */
const bothWays = (name, values, read) => [
  [name, values, (input) => read(asLines(input))],
  [`${name} as text`, asLines(values), read],
];

function written(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const WORLD = 'fantasy-land.world-1-callers';
const worldFile = (name) => [JSON.parse(readGolden(`${WORLD}/${name}`))];

function readingSettings(text) {
  const { codePage } = readSettings(written('settings.json', text));
  return () =>
    expect(readKeepersText(join(golden, WORLD, 'texts/screen.goodbye.txt'), codePage).text).toMatch(/^Toodle/);
}

function readingCallers(text) {
  written('callers.json', text);
  const { links } = readLinks(folder);
  const account = { name: 'Robin Good', alias: null, userNumber: 1 };
  return () =>
    expect(findLink(links, account)?.player ?? playerForNewcomer(links, ['Ann'], account)).toBeTypeOf('string');
}

/** A program forfeits by a rule of the protocol, and not because the host has tripped. */
const hearing = (protocol) => async (text) => {
  const inbox = createInbox(expect.fail);
  inbox.add(Buffer.from(text));
  inbox.close('The bot exited', { discard: false });
  await talk(protocol, inbox.receive).catch((error) => {
    if (!(error instanceof Forfeit)) throw error;
  });
};

const game = await loadGame('columns');
const config = game.engine.parseConfig({});
const terms = { game: 'columns', config, maxActions: 5, thinkMs: 0, keepReplays: true, verify: false };
const entries = [{ name: 'ann', source: 'greedy', whole: false }];
const identities = new Map(['columns', 'greedy'].map((name) => [name, name]));
const contest = { game, terms, entries, identities };
const journalPath = () =>
  join(
    folder,
    readdirSync(folder).find((name) => name.startsWith('.journal')),
  );
const fixture = { names: ['ann'], seed: 0 };
const result = { entrant: 'ann', seed: 0, score: 30, actions: 5, outcome: 'cut-short' };

async function journalLines() {
  const journal = await openJournal(contest, [0], { out: folder });
  journal.begin();
  journal.record(fixture, { result, replay: '{"engine":"columns"}' });
  return readFileSync(journalPath(), 'utf8')
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** A game is resumed with its true result, or is played again. */
async function resuming(text) {
  writeFileSync(journalPath(), text);
  const notes = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const journal = await openJournal(contest, [0], { out: folder, resume: true }).finally(() => notes.mockRestore());
  return () => expect(journal.resultsOf([{ entrants: entries, seeds: [0] }])[0] ?? result).toEqual(result);
}

const repertoire = {
  games: new Map([['columns', game]]),
  bots: new Map([['its identity', './own.mjs']]),
};
const job = { run: 'one', batch: { terms, entries: [...entries, { name: 'bo', source: 'its identity' }], seeds: [0] } };

/** Whatever a worker throws, it answers as the job's failure. */
function batchIn(input) {
  try {
    return fromJob(input, repertoire).batch;
  } catch {
    return null;
  }
}

/** Nothing in a job makes a worker run what it did not offer. */
const takingJob = (input) => () => {
  const batch = batchIn(input);
  if (input === job) expect(batch).not.toBe(null);
  const sources = batch ? [batch.terms.game, ...batch.entries.map(({ source }) => source)] : [];
  for (const source of sources) expect(['columns', 'greedy', './own.mjs']).toContain(source);
};

fuzz([
  ...bothWays('settings.json', worldFile('settings.json'), readingSettings),
  ...bothWays('callers.json', worldFile('callers.json'), readingCallers),
  ...Object.entries(PROGRAMS).flatMap(([name, { protocol, writes }]) =>
    bothWays(`what a program writes by ${name}`, writes, hearing(protocol)),
  ),
  ...bothWays("a tournament's journal", await journalLines(), resuming),
  ['a job from the queue', job, takingJob],
]);
