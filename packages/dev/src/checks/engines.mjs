// Verifies the golden replays from the built package on five JavaScript engines, which must end in the same states.
import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { capture, run } from '../run.mjs';
import { root } from '../workspace.mjs';

const golden = join(root, 'packages', 'golden', 'files');
const folder = join(root, '.cache', 'engines');
mkdirSync(folder, { recursive: true });
const dependencies = { bun: '1.5.0', deno: '2.9.6', 'quickjs-emscripten': '0.32.0' };
writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, dependencies }));
run(folder, 'npm', 'install', '--loglevel=error');

const replays = readdirSync(golden)
  .filter((name) => name.endsWith('.replay.json'))
  .map((name) => readFileSync(join(golden, name), 'utf8'));
const contents = `
  import { hashState, verifyReplay } from 'stepcade/core';
  import { columns } from 'stepcade/columns';
  import { fantasyLand } from 'stepcade/fantasy-land';
  import { maze } from 'stepcade/maze';
  import { tetromino } from 'stepcade/tetromino';
  globalThis.report = ${JSON.stringify(replays)}.map((text) => {
    const verdict = verifyReplay([tetromino, columns, maze, fantasyLand].find(({ id }) => id === JSON.parse(text).engine), text);
    return verdict.ok ? hashState(verdict.state) : verdict.message;
  }).join(' ');`;
const [{ text: script }] = buildSync({
  stdin: { contents, resolveDir: root },
  bundle: true,
  write: false,
  logLevel: 'error',
}).outputFiles;
writeFileSync(join(folder, 'check.js'), `${script}console.log(report);`);
writeFileSync(
  join(folder, 'check.html'),
  `<meta charset="utf-8"><body><script>${script}document.body.textContent = report;</script>`,
);

const bin = (name) => join(folder, 'node_modules', '.bin', name);
const chromiumFlags =
  '--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync --log-level=3 --dump-dom'.split(
    ' ',
  );
if (process.getuid?.() === 0) chromiumFlags.push('--no-sandbox');
process.env.DENO_NO_UPDATE_CHECK = process.env.DO_NOT_TRACK = '1';

const reports = {
  QuickJS: (await createRequire(join(folder, 'check.js'))('quickjs-emscripten').getQuickJS()).evalCode(
    `${script}report`,
  ),
  Bun: capture(folder, bin('bun'), 'check.js'),
  Deno: capture(folder, bin('deno'), 'run', 'check.js'),
  Chromium: /<body>(.*)<\/body>/s.exec(
    capture(
      folder,
      process.env.CHROMIUM ?? 'chromium',
      ...chromiumFlags,
      `--user-data-dir=${join(folder, 'profile')}`,
      pathToFileURL(join(folder, 'check.html')).href,
    ),
  )[1],
};
const expected = capture(folder, process.execPath, 'check.js').trim();
assert.match(expected, new RegExp(`^([0-9a-f]{64} ?){${replays.length}}$`));
for (const [name, report] of Object.entries(reports)) {
  assert.equal(report.trim(), expected, name);
  console.log(`${name} agrees with Node on ${replays.length} replays`);
}
