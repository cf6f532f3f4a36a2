import { createScoreTable, type ScoreRules } from '@stepcade/arena';
import type { Seed } from '@stepcade/core';
import { describe } from '@stepcade/core/internal';
import { Command, Option } from 'commander';
import { failCommand } from '../../failure';
import { repeatable, type SettingFlags, seedFrom, settingsFrom, wholeNumber } from '../../flags';
import { loadGame } from '../../games';
import { createList } from '../../scores/changes';
import { formatList } from '../../scores/format';
import { usualList } from '../../scores/lists';
import { print } from '../../terminal/output';
import { configFrom, GAME_ARGUMENT, withGameFlags } from '../game-flags';
import { loadSchedule, scheduleOption } from './schedule';

interface Flags extends SettingFlags, Pick<ScoreRules, 'finishedOnly' | 'onePerName' | 'rankBy'> {
  readonly list?: string;
  readonly seed?: Seed;
  readonly size?: number;
  readonly actions?: string;
  readonly goal?: string[];
  readonly schedule?: string;
}

export const createCommand = withGameFlags(new Command('create'))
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
  .action(run);

async function run(source: string, flags: Flags): Promise<void> {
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
