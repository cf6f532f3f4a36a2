import { readdirSync } from 'node:fs';
import { test } from 'vitest';
import { sandbox } from '../command.fixture';

const SMALL = 'tournament tetromino --games 0-2 --max-actions 30';

test('one thread and two give the same bytes, and --out holds one replay for each bot and game', async (context) => {
  const { expect } = context;
  const box = sandbox(context);
  const [first, second] = await Promise.all(
    ['a', 'b'].map((out, more) => box.output(`${SMALL} --bots bcts,random --json --out ${out} --jobs ${1 + more}`)),
  );
  expect(second).toBe(first);
  expect(await box.output(`${SMALL} --bots bcts,random --json`), 'with no thread').toBe(first);
  expect(JSON.parse(first).standings.map(({ name }) => name)).toEqual(['bcts', 'random']);
  const files = box.list('a');
  expect(files).toEqual(['bcts', 'random'].flatMap((bot) => [0, 1, 2].map((game) => `${bot}-${game}.json`)));
  for (const file of files) expect(box.read(`b/${file}`)).toBe(box.read(`a/${file}`));
  expect(await box.output('verify a --jobs 2')).toMatch(
    /^ok +a.bcts-0.json: tetromino game 0, score \d+\n.*6 of 6 replays verified/s,
  );
});

test("a user's bot plays, logs to standard error, and forfeits if it throws", async (context) => {
  const box = sandbox(context, {
    'mine.mjs': 'export default () => () => (console.log("thinking"), { type: "hardDrop" });',
    'bad/mine.mjs': 'export default () => () => { throw new Error("\\x1b[2Jboom"); };',
  });
  const { code, stdout, stderr } = await box.child.run(`${SMALL} --bots ./mine.mjs,bad/mine.mjs --verify`);
  context.expect([code, stderr.slice(0, 8)]).toEqual([0, 'thinking']);
  context
    .expect(stdout)
    .toMatch(/1 +mine .*2 +mine-2 .*mine-2 forfeited 3 games.*threw: \\u001b\[2Jboom.*Verified 6 replays/s);
});

test('a folder of replays is an entrant, and odd names and seeds stay inside --out', async (context) => {
  const box = sandbox(context);
  await box.output('tournament tetromino --bots ..=bcts --max-actions 9 --out out --seed ../x --seed A --seed a');
  context.expect([box.list(''), readdirSync(box.path('out')).length]).toEqual([['out'], 4]);
  const table = await box.output('tournament tetromino --bots bcts --replays ann=out --max-actions 9 --seed A');
  context.expect(table).toMatch(/1 +bcts +([\d,]+) .*\n1 +ann +\1 /);
});

test('the standings say whether a lead may be chance', async (context) => {
  const table = await sandbox(context).output('tournament tetromino --games 0-3 --bots bcts,random,again=random');
  context.expect(table).toMatch(/bcts leads random by [\d,.]+ a game \(95%: [\d,.]+ to [\d,.]+\): a clear lead/);
  context.expect(table).toMatch(/random is level with again/);
});

test('an entrant whose file is not text forfeits, and the others play on', async (context) => {
  const box = sandbox(context, { 'bo.json': Buffer.from([0x7b, 0xe9, 0xff, 0x7d]) });
  const { code, stdout } = await box.run(`${SMALL} --bots bcts --replays bo.json`);
  context.expect(code).toBe(0);
  context.expect(stdout).toMatch(/1 +bcts .*bo forfeited 3 games.*bo.json: it is not text in UTF-8/s);
});

test('--set overrides --config, and reaches into the rules', async (context) => {
  const box = sandbox(context, { 'options.json': '{ "$schema": "for the editor", "level": 2, "width": 8 }' });
  const json = await box.output(
    `${SMALL} --bots random --json --config options.json --set level=3 --set queue=TT --set rules.previews=2`,
  );
  context.expect(JSON.parse(json).config).toMatchObject({ level: 3, width: 8, queue: 'TT', rules: { previews: 2 } });
});

test('a maze comes from a text file or a Tiled map', async (context) => {
  const withObject = `<map width="5" height="3" tilewidth="8" tileheight="8"><tileset firstgid="1" source="art.tsx"/>
    <layer><data encoding="csv">1,1,1,1,1,1,0,3,3,1,1,1,1,1,1</data></layer>
    <objectgroup><object gid="2" x="8" y="8"/></objectgroup></map>`;
  const box = sandbox(context, {
    'tiny.lay': '%%%%%\r\n%P..%\r\n%%%%%\r\n',
    'map.json': JSON.stringify({
      width: 5,
      height: 3,
      layers: [{ data: [1, 1, 1, 1, 1, 1, 2, 3, 3, 1, 1, 1, 1, 1, 1] }],
    }),
    'map.tmx':
      '<map width="5" height="3"><layer><data encoding="csv">1,1,1,1,1,1,2,3,3,1,1,1,1,1,1</data></layer></map>',
    'world.ldtk': '{ "__header__": {}, "defs": { "layers": [] } }',
    'lost.tmx': withObject,
    'maps/level.tmx': withObject,
    'maps/art.tsx': '<tileset tilewidth="8" tileheight="8" objectalignment="topleft"/>',
    'grid.c': '{{1,1,1,1,1},\n{1,2,3,3,1},\n{1,1,1,1,1}}',
    'legend.json': '{ "1": "#", "2": "P", "3": "." }',
  });
  const line = 'tournament maze --games 0 --max-actions 20 --verify --json --layout';
  const fromText = await box.output(`${line} tiny.lay`);
  for (const file of ['map.json', 'map.tmx', 'grid.c', 'maps/level.tmx']) {
    context.expect(await box.output(`${line} ${file} --legend legend.json`), file).toBe(fromText);
  }
  await box.refuses(`${line} map.tmx`, /needs a --legend/);
  await box.refuses(`${line} map.json`, /needs a --legend/);
  await box.refuses(`${line} world.ldtk`, /LDtk.*TMX/);
  await box.refuses(`${line} lost.tmx --legend legend.json`, /needs the tileset "art.tsx"/);
});

test.concurrent.for([
  ['tournament maze --layout flat.mjs', /flat.mjs: Invalid maze at line 1, column 1/],
  ['tournament chess', /no game "chess"; expected one of tetromino/],
  [`${SMALL} --bost bcts`, /unknown option '--bost'/],
  [`${SMALL} --set levl=1`, /option levl: unknown name/],
  [`${SMALL} --set level=11`, /level: expected an integer from 1 to 10, got 11/],
  [`${SMALL} --set level`, /name=value/],
  [`${SMALL} --set __proto__.level=1`, /__proto__: unknown name/],
  [`${SMALL} --games 9-3`, /rising ranges/],
  [`${SMALL} --games 1,0-2`, /Game 1 is named twice/],
  [`${SMALL} --games 0-99999999999`, /limit of 1000000/],
  [`${SMALL} --max-actions 0`, /from 1 up/],
  [`${SMALL} --bots bcs`, /no tetromino bot "bcs"/],
  [`${SMALL} --bots ./missing.mjs`, /missing.mjs: no such file/],
  [`${SMALL} --bots exec:`, /Expected a command after exec:/],
  [`${SMALL} --bots exec:"node`, /Cannot read the command/],
  [`${SMALL} --bots exec:./missing`, /Cannot start the bot missing: .\/missing: no such file/],
  [`${SMALL} --bots tbp:node --set width=8`, /needs a well 10 wide/],
  [`${SMALL} --move-ms 0`, /from 1 to/],
  ['tournament columns --bots tbp:node', /A tbp: bot cannot play columns/],
  ['tournament versus', /stepcade match versus/],
  [`${SMALL} --out flat.mjs/out`, /Cannot write to the folder flat.mjs.out: not a directory/],
  [`${SMALL} --config broken.mjs`, /broken.mjs: Invalid JSON/],
])('%s is refused in one line', async ([line, cause], context) => {
  await sandbox(context, {
    'broken.mjs': 'export default (',
    'flat.mjs': 'export default (view, legal) => legal[0];',
  }).refuses(line, cause);
});
