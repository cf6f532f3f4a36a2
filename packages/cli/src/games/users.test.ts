import { readdirSync, renameSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sandbox } from '../command.fixture';

/** Written by hand, as for the first release: count to three, for a point a step. */
const ENGINE = `{
  id: 'My/Count', rulesVersion: 1,
  init: (seed, config) => ({ ...config, count: 0 }),
  step: (state, { by }) => ({ ok: true, state: { ...state, count: state.count + by }, events: [] }),
  legalActions: ({ count }) => (count < 3 ? [{ type: 'add', by: 1 }, { type: 'add', by: 2 }] : []),
  status: ({ count }) => ({ over: count >= 3, score: count }),
  view: ({ count }) => ({ count }),
  render: ({ count }) => 'Counted ' + count,
  parseConfig: (config) => ({ size: 1, ...config }),
  parseAction: (action) => action,
  parseState: (state) => state,
  fingerprint: ({ count }) => count,
  visibleEvents: (events) => events,
}`;

const FILES = {
  'count.mjs': `export default ${ENGINE};`,
  'game.mjs': `export default { engine: ${ENGINE}, bots: { twos: () => (view, legal) => legal[1] }, maxActions: 1 };`,
  'grown.mjs': `export default { ...${ENGINE}, parseConfig: (config) => ({ size: 1, colour: 'red', ...config }) };`,
  'second.mjs': `const first = ${ENGINE};
    export default { ...first, rulesVersion: 2, earlier: [first], render: () => 'New', status: () => ({ over: true, score: 0 }) };`,
  'ones.mjs': 'export default () => (view, legal) => legal[0];',
};

test.concurrent('an engine plays a tournament, the same on any number of threads', async (context) => {
  const box = sandbox(context, FILES);
  const line = 'tournament ./count.mjs --games 0-7 --bots ./ones.mjs,random --verify --json --jobs';
  const alone = await box.output(`${line} 1`);
  expect(JSON.parse(alone).engine).toBe('My/Count');
  expect(JSON.parse(alone).standings.find(({ name }) => name === 'ones').total).toBe(24);
  expect(await box.output(`${line} 2`)).toBe(alone);
  expect(await box.output('tournament count.mjs --games 1')).toMatch(/at most 5,000 actions.*1 +random/s);
});

test.concurrent('a Game brings its bots and its cap', async (context) => {
  expect(await sandbox(context, FILES).output('tournament ./game.mjs --games 1')).toMatch(
    /at most 1 action.*1 +twos +2 /s,
  );
});

test.concurrent('only its default bots play unless others are named', async (context) => {
  const bots = '{ ones: () => (view, legal) => legal[0], twos: () => (view, legal) => legal[1] }';
  const box = sandbox(context, {
    'some.mjs': `export default { engine: ${ENGINE}, bots: ${bots}, defaultBots: ['twos'] };`,
  });
  const namesIn = async (flags) =>
    JSON.parse(await box.output(`tournament ./some.mjs --games 1 ${flags}`)).standings.map(({ name }) => name);
  expect(await namesIn('--json')).toEqual(['twos']);
  expect(await namesIn('--json --bots ones')).toEqual(['ones']);
});

test.concurrent('its replays are verified, shown and scored, but only with --game', async (context) => {
  const box = sandbox(context, FILES);
  await box.output('tournament ./count.mjs --games 0-3 --bots ./ones.mjs --out out');
  expect(await box.output('verify out --game ./count.mjs --jobs 2')).toMatch(/4 of 4 replays verified/);
  expect((await box.run('verify out/ones-1.json')).stdout).toMatch(/FAILED.*no game "My\/Count".*--game/);
  expect(await box.output('replay out/ones-1.json --game ./count.mjs --at 2')).toMatch(/Counted 2/);
  expect(await box.output('replay out/ones-1.json --game ./second.mjs')).toMatch(/Counted 3/);

  await box.output('scores add out/ones-1.json --initials ANN --game ./count.mjs');
  expect(readdirSync(box.path('home/scores'))).toEqual([expect.stringMatching(/^my_count\.\w+$/)]);
  expect(await box.output('scores ./second.mjs')).toMatch(/1 +ANN +3/);
  expect(await box.output('scores --game ./count.mjs')).toMatch(/1 +ANN +3/);
  expect(await box.output('scores')).toMatch(/To see the scores of my_count/);
  expect(await box.output('scores replay ./count.mjs 1')).toBe(`${box.read('out/ones-1.json')}\n`);
});

test.concurrent('a list is still found when the game gains an option', async (context) => {
  const box = sandbox(context, FILES);
  await box.output('tournament ./count.mjs --games 0-1 --bots ./ones.mjs --set size=2 --out out');
  await box.output('scores add out/ones-0.json --initials ANN --game ./count.mjs');
  expect(await box.output('scores add out/ones-1.json --initials BO --game ./grown.mjs')).toMatch(/ANN.*BO/s);
});

test.concurrent('a replay never names code to load', async (context) => {
  const box = sandbox(context, {
    ...FILES,
    'trap.mjs': 'console.error("loaded");',
    'r.json': '{"engine":"./trap.mjs"}',
  });
  await box.refuses('replay r.json', /There is no game ".\/trap.mjs"/);
});

test.concurrent.for([
  ['export const engine = {};', /expected "export default engine"/],
  ['export default { id: "a", rulesVersion: 1 };', /engine.init: it is missing/],
  [`export default { engine: ${ENGINE}, bots: { a: (view) => view } };`, /bots.a: expected a bot/],
  [`export default { engine: ${ENGINE}, defaultBots: ['a'] };`, /its default bot "a" is not one of its bots/],
  ['throw new Error("Broken")', /Cannot load the game .\/bad.mjs: Broken/],
])('the module %# is refused by name', async ([text, cause], context) => {
  await sandbox(context, { 'bad.mjs': text }).refuses('tournament ./bad.mjs', cause);
});

test.concurrent('a module that Node cannot read is to be compiled first', async (context) => {
  await sandbox(context, { 'game.tsx': '' }).refuses('tournament ./game.tsx', /Compile it to JavaScript first/);
});

test.concurrent('--max-work raises and lowers the limit that a refusal names', async (context) => {
  const box = sandbox(context, { ...FILES, 'slow.mjs': `export default { ...${ENGINE}, cost: () => 1e9 };` });
  await box.output('tournament ./slow.mjs --games 1 --bots ./ones.mjs --max-work none --out out');
  renameSync(box.path('out/ones-1.json'), box.path('r.json'));
  expect((await box.run('verify r.json --game ./slow.mjs')).stdout).toMatch(/too-large.*--max-work/);
  await box.refuses('replay r.json --game ./slow.mjs --max-work 2000000000', /limit of 2000000000/);
  expect(await box.output('verify r.json --game ./slow.mjs --max-work none')).toMatch(/^ok/);
  await box.output('scores add r.json --initials ANN --game ./slow.mjs --max-work none');
  expect(await box.output('scores ./slow.mjs')).toMatch(/ANN +3/);
});

test.for([
  ['maxAction: 5', /maxAction: unknown name/],
  ["keyMap: { go: { keys: ['g'], action: {}, repeat: true } }", /keyMap.go.repeat: unknown name/],
])('a game with %s is refused', async ([field, cause], context) => {
  const columns = new URL('../../../../dist/columns.js', import.meta.url);
  const box = sandbox(context, {
    'game.mjs': `import { columns } from '${columns}'; export default { engine: columns, ${field} };`,
  });
  await box.refuses('tournament ./game.mjs', cause);
});
