import { basename } from 'node:path';
import { createScoreTable, type ScoreRules } from '@stepcade/arena';
import type { Seed } from '@stepcade/core';
import { type Json, openReplay, StepcadeError, serialize, validate } from '@stepcade/core';
import { describe, printable, scheduleSchema } from '@stepcade/core/internal';
import { Command, Option } from 'commander';
import { attempt, failAttempt, failCommand, reportFailure } from '../failure';
import { importDefault } from '../files/modules';
import { jsonOrText, readReplay } from '../files/read';
import {
  gameOption,
  limitsFrom,
  maxWorkOption,
  repeatable,
  type SettingFlags,
  seedFrom,
  settingsFrom,
  type WorkFlags,
  wholeNumber,
} from '../flags';
import { gameOf, gamesWith, loadGame, loadGames } from '../games';
import type { HostedGame } from '../games/hosted';
import { addScore, createList, removeList, removeScore } from '../scores/changes';
import { formatList, formatSubmission } from '../scores/format';
import type { AnySchedule } from '../scores/lists';
import { gameFolder, listPath, listsOf, namesIn, scoresFolder, usualList } from '../scores/lists';
import { type Survey, surveyList } from '../scores/survey';
import { counted, print } from '../terminal/output';
import { configFrom, GAME_ARGUMENT, withGameFlags } from './game-flags';

const scheduleOption = (): Option =>
  new Option('--schedule <module>', "a module whose default export is the list's own schedule of the host's actions");

async function loadSchedule(path: string | undefined): Promise<AnySchedule | undefined> {
  if (path === undefined) return undefined;
  const purpose = `Cannot load the schedule ${path}`;
  const schedule = await importDefault(path, purpose);
  attempt(purpose, () => validate(scheduleSchema, schedule, 'invalid-argument', 'schedule'));
  return schedule as AnySchedule;
}

interface ShowFlags {
  readonly list?: string;
  readonly verify?: boolean;
  readonly json?: boolean;
  readonly schedule?: string;
  readonly game?: string[];
}

const showCommand = new Command('show')
  .description('show every list, or those of one game')
  .argument('[game]', GAME_ARGUMENT)
  .option('--list <name>', 'only this list')
  .option('--verify', 'verify every entry by its replay')
  .option('--json', 'print the lists as JSON, without their replays')
  .addOption(scheduleOption())
  .addOption(gameOption())
  .action(show);

async function show(source: string | undefined, { list, verify, json, schedule, game }: ShowFlags): Promise<void> {
  const games = source === undefined ? await gamesWith(game) : [await loadGame(source)];
  const checks = { verify, schedule: await loadSchedule(schedule) };
  const lists = games
    .filter((each) => each === games.find(({ engine }) => engine.id === each.engine.id))
    .flatMap(({ engine }) => listsOf(engine).map((path) => ({ engine, path })))
    .filter(({ engine, path }) => list === undefined || path === listPath(engine, list));
  const summaries: object[] = [];
  for (const { engine, path } of lists) {
    try {
      const survey = surveyList(engine, path, checks);
      const { table, entries, damage } = survey;
      if (json) summaries.push(summaryOf(survey));
      else if (entries.length > 0 || damage.size === 0) print(`${formatList(engine, table, entries)}\n`);
      for (const message of damage.values()) reportFailure(new StepcadeError('invalid-file', message));
    } catch (error) {
      reportFailure(error); // one damaged list must not hide the rest
    }
  }
  const others = source === undefined ? foldersOfOthers(games) : [];
  if (json) print(JSON.stringify(summaries, null, 2));
  else if (others.length > 0)
    print(printable(`To see the scores of ${others.join(', ')}, give the game's module with --game.`));
  else if (lists.length === 0) print('There are no scores yet.');
}

const summaryOf = ({ table, entries }: Survey) => ({
  ...table,
  entries: entries.map(({ replay, ...entry }) => ({ ...entry, seed: replay.seed })),
});

function foldersOfOthers(games: readonly HostedGame[]): string[] {
  const known = games.map(({ engine }) => basename(gameFolder(engine)));
  return namesIn(scoresFolder()).filter((name) => !known.includes(name));
}

interface AddFlags extends WorkFlags {
  readonly initials: string;
  readonly list?: string;
  readonly oneGame?: boolean;
  readonly data?: string;
  readonly schedule?: string;
  readonly game?: string[];
}

const addCommand = new Command('add')
  .description('verify a replay and enter its score')
  .argument('<file>', 'a replay')
  .requiredOption('--initials <name>', 'who played it')
  .option('--list <name>', 'the list, which is made if it is new (default: one for these options)')
  .option('--one-game', "a new list takes only this replay's seed")
  .option('--data <value>', 'your own data on the entry, such as a user id, as JSON or plain text')
  .addOption(scheduleOption())
  .addOption(gameOption())
  .addOption(maxWorkOption())
  .action(add);

async function add(file: string, flags: AddFlags): Promise<void> {
  const games = await loadGames(flags.game);
  const document = readReplay(file);
  const game = await gameOf(document, games).catch((error) => failAttempt(`Cannot enter ${file}`, error));
  const { engine } = game;
  // Only read here: entering it plays it, and that may take many seconds.
  const { replay } = attempt(`Cannot enter ${file}`, () => openReplay(engine, document));
  const list = flags.list ?? usualList(engine, replay.config);
  const submission = await addScore(game, list, flags.initials, replay, {
    oneGame: flags.oneGame,
    data: flags.data === undefined ? undefined : (jsonOrText(flags.data) as Json),
    limits: limitsFrom(flags),
    schedule: await loadSchedule(flags.schedule),
  });
  if (!submission.ok) failCommand(`Cannot enter ${file}: ${submission.message}`);
  print(formatSubmission(engine, flags.initials, submission));
}

const replayCommand = new Command('replay')
  .description('print the replay behind a score')
  .argument('<game>', GAME_ARGUMENT)
  .argument('<rank>', 'its place in the list', wholeNumber(1))
  .option('--list <name>', 'the list', 'standard')
  .action(printReplay);

async function printReplay(source: string, rank: number, { list }: { list: string }): Promise<void> {
  const { engine } = await loadGame(source);
  const { entries, damage } = surveyList(engine, listPath(engine, list));
  const entry = entries.find((each) => each.rank === rank);
  if (!entry) failCommand(damage.get(rank) ?? `The list has only ${counted(entries.length + damage.size, 'score')}`);
  print(serialize(entry.replay));
}

interface CreateFlags extends SettingFlags, Pick<ScoreRules, 'finishedOnly' | 'onePerName' | 'rankBy'> {
  readonly list?: string;
  readonly seed?: Seed;
  readonly size?: number;
  readonly actions?: string;
  readonly goal?: string[];
  readonly schedule?: string;
}

const createCommand = withGameFlags(new Command('create'))
  .description('make an empty list, with its options and its rules')
  .argument('<game>', GAME_ARGUMENT)
  .option('--list <name>', 'its name (default: the one for these options)')
  .option('--seed <seed>', 'take only this game', seedFrom)
  .option('--size <n>', 'how many entries it keeps (default: 10)', wholeNumber(1, 1000))
  .option('--finished-only', 'take only games that were played to the end')
  .option('--one-per-name', "keep only each name's best entry")
  .option('--actions <types>', 'the types of action that entrants may use, such as move,rotate,drop')
  .option(
    '--goal <name=value>',
    'what the last view must equal, or with name.atLeast reach; may be repeated',
    repeatable,
  )
  .addOption(
    new Option('--rank-by <what>', 'time needs a --goal (default: time in a sprint, or else score)').choices([
      'score',
      'time',
    ]),
  )
  .addOption(scheduleOption())
  .addHelpText(
    'after',
    `
Examples:
  stepcade scores create columns --list club --finished-only --one-per-name --actions move,rotate,drop
  stepcade scores create columns --list race --rank-by time --goal removed.atLeast=100`,
  )
  .action(create);

async function create(source: string, flags: CreateFlags): Promise<void> {
  const { engine, scoreRules } = await loadGame(source);
  const { seed = null, size, finishedOnly, onePerName } = flags;
  const config = await configFrom(engine, flags);
  const usual = scoreRules?.(config);
  const table = createScoreTable(engine, {
    name: flags.list ?? usualList(engine, config),
    seed,
    config,
    size,
    finishedOnly,
    onePerName,
    rankBy: flags.rankBy ?? usual?.rankBy,
    actions: flags.actions?.split(',').map((type) => type.trim()),
    goal: flags.goal ? goalFrom(flags.goal) : usual?.goal,
    schedule: await loadSchedule(flags.schedule),
  });
  await createList(engine, table);
  print(formatList(engine, table));
}

function goalFrom(fields: readonly string[]): object {
  const bad = fields.find((field) => !/^[^=<>]+=/.test(field));
  if (bad !== undefined) failCommand(`--goal takes name=value or name.atLeast=number, got ${describe(bad)}`);
  return settingsFrom({ set: fields }) as object;
}

const removeCommand = new Command('remove')
  .description('take a score out of a list, even a damaged one')
  .argument('<game>', GAME_ARGUMENT)
  .argument('[rank]', 'its place in the list', wholeNumber(1))
  .option('--list <name>', 'the list', 'standard')
  .option('--all', 'take the whole list away, and keep its file as LIST.json.removed')
  .action(remove);

async function remove(source: string, rank: number | undefined, flags: { list: string; all?: boolean }): Promise<void> {
  const { list, all = false } = flags;
  if (all === (rank !== undefined)) failCommand('Give either a rank or --all');
  const { engine } = await loadGame(source);
  if (rank === undefined) {
    print(`Removed the list ${describe(list)}. Its file is now ${await removeList(engine, list)}`);
    return;
  }
  const { name, score } = Object(await removeScore(engine, list, rank));
  const whose = typeof name === 'string' ? `: ${describe(name)}, with a score of ${describe(score)}` : '';
  print(`Removed number ${rank} from the list ${describe(list)}${whose}.`);
}

export const scoresCommand = new Command('scores')
  .description('show and add to the high-score lists')
  .addCommand(showCommand, { isDefault: true })
  .addCommand(addCommand)
  .addCommand(replayCommand)
  .addCommand(createCommand)
  .addCommand(removeCommand)
  .addHelpText(
    'after',
    `
Lists are kept in the folder scores of $STEPCADE_HOME, which is ~/.stepcade by default.

Examples:
  stepcade scores
  stepcade scores create columns --list office --finished-only --one-per-name
  stepcade scores add game.json --initials ANN --list office
  stepcade scores replay columns 1 --list office > best.json
  stepcade scores remove columns 3 --list office
  stepcade scores show ./my-game.mjs`,
  );
