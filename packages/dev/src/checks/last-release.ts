// A program that follows the last release's docs keeps working: its manual and its examples run on today's build.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { BREAKS, LAST_RELEASE } from '../release/last';
import { capture } from '../run';
import { checkProgramTypes, runPrograms } from '../snippets/check';
import { type Program, programsInText } from '../snippets/programs';
import { isSource, root } from '../workspace.mjs';

// Inside the root package, where `stepcade` resolves to today's build.
const scratch = join(root, '.cache', 'last-release');

const readToday = (file: string) => readFileSync(join(root, file), 'utf8');
const readReleased = (file: string) => capture(root, 'git', 'show', `${LAST_RELEASE}:${file}`);

function releasedPrograms(): Program[] {
  const found = capture(root, 'git', 'grep', '-lE', '```(ts|js)$', LAST_RELEASE, '--', '*.md', 'packages/*/src/*');
  const files = found.trim().replaceAll(`${LAST_RELEASE}:`, '').split('\n');
  const documented = files.filter((file) => file.endsWith('.md') || isSource(file));
  return documented
    .filter((file) => !/^(examples|packages\/dev)\//.test(file))
    .flatMap((file) => programsInText(file, readReleased(file)));
}

function checkManual(): void {
  const programs = releasedPrograms();
  const kept = programs.filter(({ name }) => !(name in BREAKS));
  checkProgramTypes(join(scratch, 'types'), kept);
  const failures = [...runPrograms(join(scratch, 'manual'), programs)].filter(([, problems]) => problems.length > 0);
  const broken = failures.map(([name]) => name);
  assert.deepEqual(broken.sort(), Object.keys(BREAKS).sort(), failures.flat(2).join('\n'));
  console.log(`${kept.length} of the ${programs.length} programs in the manual do what they state`);
}

function checkUpgradeSteps(): void {
  const changesets = readdirSync(join(root, '.changeset')).map((name) => join('.changeset', name));
  const notes = ['CHANGELOG.md', ...changesets].map(readToday).join(' ').replace(/\s+/g, ' ');
  for (const [name, words] of Object.entries(BREAKS)) assert(notes.includes(words), `${name} has no upgrade step`);
}

function checkExamples(): void {
  const archive = execFileSync('git', ['archive', LAST_RELEASE, 'examples'], { cwd: root, maxBuffer: Infinity });
  execFileSync('tar', ['-x'], { cwd: scratch, input: archive });
  const folder = join(scratch, 'examples');
  const examples = readdirSync(folder).filter((name) => name.endsWith('.mjs'));
  assert(examples.length > 0, 'The release has no examples');
  for (const name of examples) execFileSync(process.execPath, [name], { cwd: folder });
  console.log(`${examples.length} examples run`);
}

const exportsIn = (report: string): string[] => report.match(/^\/\/ stepcade.*/gm) ?? [];

/** Each flag with its command, such as `stepcade play --seed`. */
function flagsIn(report: string): string[] {
  return report.split(/^(?=stepcade)/m).flatMap((usage) => {
    const [command] = usage.split(/ [[<]/);
    return (usage.match(/(?<= )--?[\w-]+/g) ?? []).map((flag) => `${command} ${flag}`);
  });
}

function checkNames(file: string, namesIn: (report: string) => string[]): void {
  const promised = namesIn(readReleased(file));
  const offered = new Set(namesIn(readToday(file)));
  const gone = promised.filter((name) => !offered.has(name));
  assert(promised.length > 0, `The release's ${file} names nothing`);
  assert.deepEqual(gone, [], `Names have left ${file}`);
  console.log(`${promised.length} names in ${file} are still there`);
}

rmSync(scratch, { recursive: true, force: true });
mkdirSync(scratch, { recursive: true });
checkNames('packages/dev/reports/exports.txt', exportsIn);
checkNames('packages/dev/reports/commands.txt', flagsIn);
checkUpgradeSteps();
checkManual();
checkExamples();
