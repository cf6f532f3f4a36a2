import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { ColumnsView } from 'stepcade/columns';
import type { Builds } from '../src/builds';
import { firstDifference } from '../src/difference';
import { checkGame } from '../src/games/check';
import { columns as columnsGame } from '../src/games/columns';
import type { Game } from '../src/games/game';
import { playSideBySide } from '../src/games/play';
import { typeErrors } from '../src/manual/compiler';
import { buildRelease } from '../src/release';
import { compareReplay } from '../src/stored/replays';
import { compareSaves } from '../src/stored/saves';
import { checkCommands } from '../src/surface/commands';
import { checkExports } from '../src/surface/exports';
import { release, withColumns, withEditedFile } from './broken.fixture';

const { columns } = release.columns;
const game = columnsGame as Game;
const play = (builds: Builds) => playSideBySide(builds, game, 1);

test('an added view field is no break', () => {
  const builds = withColumns({ view: (state) => ({ ...columns.view(state), added: 1 }) });
  const played = play(builds);
  compareSaves(builds, played);
  compareReplay(builds, played);
});

test('a list may not gain an item', () => {
  assert.deepEqual(firstDifference({ rows: [1] }, { rows: [1, 2] }), { path: '.rows.length', release: 1, today: 2 });
});

test('a changed score is reported with its game, options, seed, action index and path', () => {
  const builds = withColumns({
    status: (state) => ({ ...columns.status(state), score: 2 * columns.status(state).score }),
  });
  const report =
    /game: columns\n {2}options: \{.+\}\n {2}seed: .+\n.*\n {2}action index: \d+\n.*\n {2}path: status\.score\n/;
  assert.throws(() => play(builds), report);
});

test('a dropped view field is reported', () => {
  const builds = withColumns({
    view(state) {
      const { level: _level, ...rest } = columns.view(state);
      return rest as ColumnsView;
    },
  });
  assert.throws(() => play(builds), /path: view\.level\n.*\n {2}today: \(missing\)/);
});

test('reordered legal actions are reported', () => {
  const builds = withColumns({ legalActions: (state) => [...columns.legalActions(state)].reverse() });
  assert.throws(() => play(builds), /path: legalActions\[0\]/);
});

test('a fingerprint may not gain a field', () => {
  const fingerprint = (more: object) => withColumns({ fingerprint: () => ({ score: 0, ...more }) }).today;
  const builds = { release: fingerprint({}), today: fingerprint({ added: 1 }) };
  assert.throws(() => play(builds), /path: fingerprint\.added/);
});

test('a bot that picks another move is reported', () => {
  const today = { ...release, columns: { ...release.columns, greedy: release.columns.random } };
  assert.throws(() => play({ release, today }), /bot: greedy\n.*\n {2}path: botMove/);
});

test('a save that does not load is reported', () => {
  const builds = withColumns({
    parseState() {
      throw new Error('unknown format');
    },
  });
  assert.throws(() => compareSaves(builds, play(builds)), /loading the save.*\n {2}error: Error: unknown format/);
});

test('a save that loads as another game is reported', () => {
  const builds = withColumns({ parseState: () => columns.init('another') });
  assert.throws(() => compareSaves(builds, play(builds)), /loading the save.*\n {2}path: /);
});

test('a replay of a rules version that is gone is reported', () => {
  const builds = withColumns({ rulesVersion: 2 });
  assert.throws(() => compareReplay(builds, play(builds)), /rulesVersion/);
});

test('games that do not reach real play fail the check', () => {
  const tooShort = { ...game, games: 1, length: 1 };
  assert.throws(() => checkGame({ release, today: release }, tooShort), /never met: .*ColumnsEvent gameOver/);
});

test('a missing export is reported', async () => {
  const withoutSettle = (text: string) => text.replace(/,\n +settle\n\};\n$/, '\n};\n');
  await assert.rejects(
    withEditedFile('dist/columns.js', withoutSettle, checkExports),
    /missing: \["import stepcade\/columns: function settle"\]/,
  );
});

test('a missing flag is reported', async () => {
  const renamed = (text: string) => text.replace('"--demo"', '"--show"');
  await assert.rejects(
    withEditedFile('dist/cli.js', renamed, checkCommands),
    /stepcade play\n {2}missing: \["--demo"\]/,
  );
});

test('a compiler that cannot start fails the check', async () => {
  await assert.rejects(typeErrors(release.folder, [], 'no-such-compiler.js'), /The compiler failed/);
});

test('a clone that lacks the release is told how to get it', () => {
  assert.throws(() => buildRelease('0'.repeat(40)), /git fetch --unshallow/);
});
