import { userInfo } from 'node:os';
import { join } from 'node:path';
import { type FantasyLandOptions, wizardTexts } from '@stepcade/fantasy-land';
import { failCommand } from '../../../failure';
import { homeFolder } from '../../../files/read';
import { openReplayFile } from '../../../files/replay-file';
import { coloursFor } from '../../../terminal/paint';
import type { SittingFlags } from '../../hosted';
import { createWorld, secretSeed } from '../land/create';
import { hasWorld } from '../land/saves';
import { memoryStore } from '../land/store';
import { type LineSettings, openLine } from './line';
import { standardConnection } from './line/connection';
import { NO_NOTICES } from './notices';
import { serve } from './serve';
import { createTalk } from './talk';
import { visit } from './visit';

interface Flags extends SittingFlags {
  readonly world?: string;
  readonly player?: string;
}

function settingsFor(flags: Flags): LineSettings {
  const connection = standardConnection();
  return {
    connection,
    encoding: 'utf8',
    ansi: coloursFor(flags).isColorSupported,
    isInteractive: connection.isInteractive,
    columns: connection.columns,
    rows: connection.rows,
    idleSeconds: Infinity,
    deadline: Infinity,
  };
}

/** The door for someone at this terminal: no drop file, and no time limit. */
export async function playLocally(flags: Flags, options: FantasyLandOptions | undefined): Promise<void> {
  const visitor = { name: flags.player ?? userInfo().username, alias: null, node: null };
  const isOneSitting = options !== undefined || flags.seed !== undefined || flags.save !== undefined;
  if (isOneSitting && flags.world !== undefined)
    failCommand('--seed, --set, --config and --save make a new world, so they do not go with --world');

  if (!isOneSitting) {
    const { world = join(homeFolder(), 'land') } = flags;
    if (flags.world === undefined && !hasWorld(world)) await createWorld(world, secretSeed(), undefined);
    return serve(world, visitor, () => settingsFor(flags));
  }
  const { store, replay } = memoryStore(flags.seed ?? secretSeed(), options, visitor.name);
  const save = openReplayFile(flags.save, 'fantasy-land');
  const line = openLine(settingsFor(flags), wizardTexts);
  await visit(store, NO_NOTICES, createTalk(line, wizardTexts, new Map()), visitor).finally(line.close);
  save(replay());
}
