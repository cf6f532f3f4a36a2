import { copyFileSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { printable } from '@stepcade/core/internal';
import { Command } from 'commander';
import type { Result } from '../contest/batch';
import { journalsIn, type StoredJournal } from '../contest/journal-file';
import { ENTERED, keyOf, readReplayOf } from '../contest/replay-folder';
import { attempt, failCommand } from '../failure';
import { GAME_IDS } from '../games';
import { print } from '../terminal/output';
import type { Viewing } from './data';
import { pageOf } from './page';
import { csvOf, tableOf } from './standings';

export const reportCommand = new Command('report')
  .description("write a finished contest's standings as a web page and as CSV, in its folder report")
  .argument('<dir>', 'the folder that tournament or match was given as --out')
  .addHelpText('after', '\nExample:\n  stepcade report results')
  .action(run);

async function run(folder: string): Promise<void> {
  const journals = await journalsIn(folder);
  const journal = journals.find(({ outcome }) => outcome);
  if (journals.length === 0) failCommand(`There is no contest in ${folder}. Play one with --out ${folder}`);
  if (!journal?.outcome) failCommand(`The contest in ${folder} is unfinished. Run its command again with --resume`);

  const { outcome } = journal;
  const report = join(folder, 'report');
  const games = join(report, 'games');
  const table = tableOf(outcome);
  const results: readonly Result[] = 'games' in outcome ? outcome.games : outcome.matches;
  attempt(`Cannot write to the folder ${report}`, () => {
    const isOurs = !existsSync(report) || readdirSync(report).length === 0 || existsSync(join(report, SCRIPT));
    if (!isOurs) failCommand('it holds files that are not a report');
    mkdirSync(report, { recursive: true });
    copyFileSync(new URL('./report-viewer.js', import.meta.url), join(report, SCRIPT));
    rmSync(games, { recursive: true, force: true });
    mkdirSync(games);
    const viewingOf = viewingsIn(folder, journal);
    // A page that is opened from disk may load scripts, but not fetch files.
    for (const [at, result] of results.entries()) {
      writeFileSync(join(games, `${at}.js`), `showGame(${at}, ${JSON.stringify(viewingOf(result))});\n`);
    }
    writeFileSync(join(report, 'standings.csv'), csvOf(table));
    writeFileSync(join(report, 'index.html'), pageOf(outcome, table, SCRIPT));
  });
  print(printable(`The report is in ${join(report, 'index.html')}`));
}

const SCRIPT = 'stepcade-viewer.js';

function viewingsIn(folder: string, { head, lines }: StoredJournal): (result: Result) => Viewing {
  const isBuiltIn = GAME_IDS.some((id) => id === head.game);
  const pictures = new Map(lines.map(({ fixture, picture }) => [keyOf(fixture), picture]));
  return (result) => {
    const fixture = { names: 'entrant' in result ? [result.entrant] : result.entrants, seed: result.seed };
    const isBots = head.names.includes(fixture.names[0]);
    if (isBots && !isBuiltIn) return { picture: pictures.get(keyOf(fixture)) };
    const kept = readReplayOf(isBots ? folder : join(folder, ENTERED), fixture);
    if (kept === null) return {};
    return isBuiltIn ? { replay: gzipSync(kept).toString('base64') } : { picture: kept };
  };
}
