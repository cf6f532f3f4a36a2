import { join } from 'node:path';
import { runMatches, runTournament } from '@stepcade/arena';
import { columns, random } from '@stepcade/columns';
import { lanternIsles, wizardTexts } from '@stepcade/fantasy-land';
import { golden, goldenAnswers, goldenFiles, readGolden, TALKS } from '@stepcade/harness/golden';
import { game as match, versus } from '@stepcade/tetromino/versus';
import Ajv from 'ajv';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { verifyFile } from '../../cli/src/threads/verify-file';
import { root } from '../src/workspace.mjs';
import { OUTPUTS } from './outputs.fixture';
import { jsonSchemas } from './schemas.fixture';

const ajv = new Ajv();

function firstFault(name, value) {
  ajv.validate(jsonSchemas[name], value);
  return ajv.errors?.[0].instancePath ?? null;
}

test.each(Object.keys(jsonSchemas))('%s is what the validators say; `vitest -u` writes it', async (name) => {
  await expect(`${JSON.stringify(jsonSchemas[name], null, 2)}\n`).toMatchFileSnapshot(`${root}docs/schemas/${name}`);
});

test.each(goldenFiles('replay').filter(([_name, { id }]) => id !== 'pig'))(
  'another validator accepts %s and its options, but not when edited',
  (_name, { id }, text) => {
    const replay = JSON.parse(text);
    expect(firstFault(`${id}.replay.json`, replay)).toBe(null);
    expect(firstFault(`${id}.replay.json`, { ...replay, actions: [{ type: 'jump' }] })).toMatch(/^\/actions\/0/);
    for (const options of [replay.config, { $schema: 'here' }])
      expect(firstFault(`${id}.options.json`, options)).toBe(null);
    expect(firstFault(`${id}.options.json`, { levl: 1 })).toBe('');
  },
);

test('another validator accepts a world, but not an effect that there is not', () => {
  expect(firstFault('fantasy-land.world.json', lanternIsles)).toBe(null);
  const areas = lanternIsles.areas.with(3, { name: 'here', effect: 5 });
  expect(firstFault('fantasy-land.world.json', { ...lanternIsles, areas })).toBe('/areas/3/effect');
});

const parsed = (name) => JSON.parse(readGolden(name));
const worldFile = (name) => parsed(`fantasy-land.world-1-callers/${name}`);
const documentsOf = (kind) => goldenFiles(kind).map(([name]) => parsed(name));

const fieldOf = (field, lines) => lines.filter((line) => field in line).map((line) => line[field]);
const messages = fieldOf('message', goldenAnswers('session'));
const race = parsed('maze.rules-1.scores-1.json');

test.each([
  ['replay.json', documentsOf('replay'), { ...documentsOf('replay')[0], seed: 0.5 }, '/seed'],
  [
    'scores.json',
    documentsOf('scores'),
    { ...race, entries: [{ ...race.entries[0], replay: 1 }] },
    '/entries/0/replay',
  ],
  ['session.message.json', messages, { ...messages[0], tick: -1 }, '/tick'],
  ['fantasy-land.settings.json', [worldFile('settings.json'), {}], { codePage: 437 }, '/codePage'],
  ['fantasy-land.callers.json', [worldFile('callers.json')], [{ player: 'Bo' }], '/0'],
  ['fantasy-land.texts.json', [worldFile('texts.json'), wizardTexts], { 'screen.goodbye': 1 }, '/screen.goodbye'],
])('another validator accepts real files by %s, but not an edited one', (name, documents, edited, path) => {
  for (const document of documents) expect(firstFault(name, document)).toBe(null);
  expect(firstFault(name, edited)).toBe(path);
});

const broken = { name: 'broken', bot: () => () => ({ type: 'jump' }) };

const tournament = (seeds) =>
  runTournament(columns, { entrants: [{ name: 'any', bot: random }, broken], seeds, maxActions: 2 });

const roundRobin = () =>
  runMatches(versus, {
    entrants: [...['one', 'two'].map((name) => ({ name, bot: match.bots.random })), broken],
    seeds: ['text'],
    maxActions: 1,
  });

function verdicts() {
  const files = ['versus.rules-1.replay.json', 'columns.rules-1.replay.json', 'columns.rules-1.txt'];
  const games = [{ engine: versus }, { engine: { ...columns, fingerprint: () => 'another' } }];
  const verdictOf = (demands) => (file) => verifyFile(join(golden, file), demands, games);
  return Promise.all([{}, { limits: { ticks: 100 } }].map((demands) => Promise.all(files.map(verdictOf(demands)))));
}

test.each([
  ['exec.message.json', async () => fieldOf('sent', await TALKS.exec()), { type: 'end' }],
  ['exec.answer.json', async () => fieldOf('received', await TALKS.exec()), -1],
  ['tournament.json', () => [tournament([0]), tournament([0, 'text'])], { engine: 'columns' }],
  ['matches.json', () => [roundRobin()], { engine: 'versus' }],
  ['verdicts.json', verdicts, [{ file: 'a.json', ok: false }]],
])('%s has every field of what is really written', async (name, write, incomplete) => {
  const documents = JSON.parse(JSON.stringify(await write()));
  expect(documents).not.toEqual([]);
  for (const document of documents) {
    expect(firstFault(name, document)).toBe(null);
    expect(v.parse(OUTPUTS[name].schema, document)).toEqual(document); // parsing drops the fields that a schema lacks
  }
  expect(firstFault(name, incomplete)).not.toBe(null);
});
